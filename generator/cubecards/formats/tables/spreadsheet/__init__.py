"""Tables that people keep in spreadsheets, as workbooks or as CSV."""
