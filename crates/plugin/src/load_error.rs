use ninefold_solve::Fault;

/// Why a file is not a plug-in that we can use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It could not be read, with the system's message.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    /// The file is over the limit.
    #[error("it is too large")]
    TooLarge,
    /// It is some other kind of file.
    #[error("it is not WebAssembly")]
    NotWebAssembly,
    /// It is damaged or uses what we do not allow, with the engine's message.
    #[error("it is not a module that we can run: {0}")]
    Invalid(String),
    /// It asks for this, which is not part of the interface.
    #[error("it imports {0}")]
    Imports(String),
    /// It lacks this export, or has it with another type.
    #[error("it does not export {0}")]
    Lacks(&'static str),
    /// It is written for this version of the interface.
    #[error("it is written for interface version {0}")]
    Interface(i32),
    /// Its description lacks this key.
    #[error("its description has no {0}")]
    Description(&'static str),
    /// Another solver has its name.
    #[error("another solver is named {0}")]
    NameTaken(String),
    /// It failed while describing itself.
    #[error(transparent)]
    Fault(#[from] Fault),
}
