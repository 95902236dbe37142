"""Tables, plots and published studies."""
