//! Face counts become findings; commitments and proofs.
