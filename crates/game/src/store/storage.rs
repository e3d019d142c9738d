use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

/// The sole right to an item, among all running copies, until it is dropped or the process ends.
pub type Claim = Box<dyn Lock>;

/// What keeps other running copies away from an item.
pub trait Lock: Send {
    /// Whether it does so now. It may never have been taken, or have been deleted since.
    fn is_held(&self) -> bool;
}

/// For storage that only one copy can reach.
impl Lock for () {
    fn is_held(&self) -> bool {
        true
    }
}

/// When an item was written, and its length. It differs once the item has changed.
pub type Stamp = (SystemTime, u64);

/// A place for named items, such as `settings.json` and `games/9x9-1f2e.ninefold`.
pub trait Storage: Send + Sync {
    /// The whole of an item.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Replaces an item. Whenever it is interrupted, the old or the new content is there whole.
    fn write(&self, name: &str, content: &[u8]) -> io::Result<()>;

    /// Deletes an item.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// An item's stamp, if it exists.
    fn stamp(&self, name: &str) -> Option<Stamp>;

    /// The names of the items in a folder, the last written first.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Claims an item, unless another running copy has.
    fn claim(&self, name: &str) -> Option<Claim>;

    /// Where a player would find an item, if it is a file. With no name, the folder of them all.
    fn locate(&self, name: &str) -> Option<PathBuf>;
}
