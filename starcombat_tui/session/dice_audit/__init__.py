"""The proof that dice came from their lists: the record, the reports, and the checks on both."""
