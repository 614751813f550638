"""The toolkit: lines, pages, forms, lists, keys and colours. It knows no game."""
