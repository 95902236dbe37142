"""The sections of params.yaml, as typed values. `pcbcore.config` joins them."""
