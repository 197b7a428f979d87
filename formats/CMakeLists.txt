omegaboard_module(formats PUBLIC omegaboard::trees $<TARGET_NAME_IF_EXISTS:omegaboard::values>)
