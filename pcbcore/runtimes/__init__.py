"""What runs a network: torch, or OpenVINO on an exported graph."""
