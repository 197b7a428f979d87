import Audit
import Draughts.Theorems
/-! The build ends here, and only if the proofs pass the audit. -/
#audit
