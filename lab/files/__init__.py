"""Files in and out: tables, links and scene files, and exports."""
