//! The negg port protocol, and the reference engine as a port.
