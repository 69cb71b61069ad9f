"""Playing with friends on other computers: hosting, joining, the lobby, and the table that they share."""
