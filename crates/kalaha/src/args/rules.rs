//! The flags that choose the rules.

use game_console::{Exit, agree, one_of};
use kalaha_core::{Capture, End, Rules, Sowing};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Capture only facing seeds, even facing an empty house, or not at all [default: nonempty]
    #[arg(long, ignore_case = true, value_parser = one_of::<Capture>(Capture::ALL.iter().map(|it| it.name())))]
    pub capture: Option<Capture>,
    /// End when either side is empty, or only when the mover's is [default: either]
    #[arg(long, ignore_case = true, value_parser = one_of::<End>(End::ALL.iter().map(|it| it.name())))]
    pub end: Option<End>,
    /// Sow one house, or sow on from a last house that held seeds [default: single]
    #[arg(long, ignore_case = true, value_parser = one_of::<Sowing>(Sowing::ALL.iter().map(|it| it.name())))]
    pub sowing: Option<Sowing>,
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        Rules::default()
            .with_capture(self.capture.unwrap_or_default())
            .with_end(self.end.unwrap_or_default())
            .with_sowing(self.sowing.unwrap_or_default())
    }

    pub(super) fn check(&self, saved: Rules) -> Result<(), Exit> {
        agree("--capture", self.capture, saved.capture())?;
        agree("--end", self.end, saved.end())?;
        agree("--sowing", self.sowing, saved.sowing())
    }
}
