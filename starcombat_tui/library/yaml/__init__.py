"""Reading YAML as people type it, and writing it without spoiling what they typed."""
