"""Every search and judgement, in the Python that Numba compiles. `docs/engine.md` explains it.

Each folder imports only those before it: toolchain, model, proofs, search, network, coach, entries.
"""
