"""The Course page. All that it says is worked out from the lessons' records and their words."""
