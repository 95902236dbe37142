"""The pcbcore command."""
