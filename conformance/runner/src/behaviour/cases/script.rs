//! One case, as code.

use crate::behaviour::breach::Check;
use crate::behaviour::setting::Setting;
use crate::behaviour::watch::Watch;

type Checker = dyn Fn(&mut Watch<'_>) -> Check + Send + Sync;

pub struct Script {
    pub name: String,
    pub rules: Vec<&'static str>,
    pub purpose: String,
    pub setting: Setting,
    /// About how often it looks.
    pub looks: usize,
    /// Gets a new world. The rules about the feet are judged after it, if the case cites them.
    pub check: Box<Checker>,
}

impl Script {
    pub fn new(
        name: &str,
        rules: &[&'static str],
        purpose: &str,
        setting: &Setting,
        looks: usize,
        check: impl Fn(&mut Watch<'_>) -> Check + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: format!("behaviour/{name}").replace('_', "-").to_lowercase(),
            rules: rules.into(),
            purpose: purpose.into(),
            setting: setting.clone(),
            looks,
            check: Box::new(check),
        }
    }
}
