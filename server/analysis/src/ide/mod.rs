//! Editor features, a file each. They take byte offsets and return plain data.
