"""How Python becomes WebAssembly."""
