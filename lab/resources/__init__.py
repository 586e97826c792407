"""What all visitors share: one cache, one queue of heavy jobs, and room for files that are on their way."""
