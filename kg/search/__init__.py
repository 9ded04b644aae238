"""Notes to a Whoosh index; a query to ranked hits with their passages."""
