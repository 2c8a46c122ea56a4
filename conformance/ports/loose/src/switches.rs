//! The ways in which the engine can differ from NestBox: rightly and wrongly.

use clap::ValueEnum;

/// How the engine behaves. With none, it is as close to NestBox as the contract allows.
#[derive(Clone, Debug, Default, clap::Parser)]
pub struct Switches {
    /// Is mixed into every seed
    #[arg(long, default_value_t)]
    pub salt: u64,
    /// Use these freedoms of the contract
    #[arg(long, value_delimiter = ',')]
    pub free: Vec<Freedom>,
    /// Break the contract in this way
    #[arg(long)]
    pub breach: Option<Breach>,
}

impl Switches {
    pub(crate) fn uses(&self, freedom: Freedom) -> bool {
        self.free.contains(&freedom)
    }

    pub(crate) fn breaks(&self, breach: Breach) -> bool {
        self.breach == Some(breach)
    }
}

/// Something that the contract leaves to the engine, taken to its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Freedom {
    /// Every walk at 25 pixels a second
    Slow,
    /// Every walk at 250 pixels a second
    Fast,
    /// Pauses of 28 to 100 seconds in wander
    LongPauses,
    /// No pause between walks
    NoPauses,
    /// Turning takes no time
    NoTurning,
    /// Turning takes half a second for each row
    SlowTurning,
    /// The pet walks on while it turns
    TurningOnTheMove,
    /// A turn shows the animation that is about to play
    TurningInCharacter,
    /// Routes go only across and down
    SquareRoutes,
    /// A new world starts anywhere on the floor, facing any way
    StartAnywhere,
    /// The pet watches from wherever it is
    WatchFromHere,
    /// Every position is 4 pixels right and 4 up
    Offset,
    /// Every position is off by up to 4 pixels, differently each time
    Jitter,
    /// Positions are whole pixels
    WholePixels,
    /// A reaction loops until 5 seconds after one play
    LongHold,
    /// A reaction ends with its one play
    NoHold,
    /// A reaction stays on its last frame and does not loop
    HoldLastFrame,
    /// A frame ends on the first tick past its milliseconds, and the rest is lost
    LossyFrames,
    /// The world moves 30 times a second
    HalfRate,
    /// Walk has a new frame every 4 pixels
    StepsByDistance,
    /// The ball's arc and bounces are a quarter as high
    LowBall,
    /// The ball's arc and bounces are three times as high
    HighBall,
    /// The ball's arc and bounces are 3 pixels high, and it drops 8
    FlatBall,
    /// After a `for` the pet wanders, whatever it did before
    ForEndsInWander,
    /// Bubbles blink, and go by their signs
    BlinkingBubbles,
    /// The pet yawns before it sleeps
    Yawning,
    /// The port reads only the runs layout
    RunsLayout,
    /// The port has no saves
    NoSaves,
}

macro_rules! breaches {
    ($($rule:literal: $($name:ident)+;)+) => {
        /// One way of breaking the contract.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
        #[expect(missing_docs, reason = "each name says what the engine then does")]
        pub enum Breach { $($($name,)+)+ }

        impl Breach {
            /// The rule that it breaks.
            pub fn rule(self) -> &'static str {
                match self { $($(Self::$name)|+ => $rule,)+ }
            }
        }
    };
}

breaches! {
    "BEH-1": FacingForRow FramesFromOne;
    "BEH-2": OwnNameLast ListBackward FirstInFile MoodTiresToIdle NeedsYouSkipsAlert
        WanderIgnoresOwnName;
    "BEH-3": NoBubbles HeartForAll BubbleOnlyAtFirst BubbleOutlivesReaction BusyWithoutDots
        BubbleLostAfterReaction;
    "BEH-4": SpeedIgnored SpeedInverted EvenDurations FramesBackward MoodPlaysOnce TenPercentFast
        FiftyTicksASecond SkipsLastFrame DurationsShifted CelebrateSpeedTypo EveryAnimationStrikes
        FrozenInPauses FrozenAfterReaction;
    "BEH-5": StrikeLoopsAll StrikeWithoutReturn StrikeFromHit RushZeroIsNone StrikeNeedsTwoFrames;
    "BEH-6": FightsLeftward BackToTheScreen ScreenAlwaysUp ShootsFacingFront;
    "BEH-7": MoodWearsOff TimerOutlivesMood ClockEndsMood SleepsAtNight;
    "BEH-8": ForIgnored ForInTicks ForEndsAsleep ForASecondLate
        ForCapped ReactionRestartsFor SecondForKeepsFirstEnd SameMoodIgnored;
    "BEH-9": ReactionCutShort ReactionNeverEnds ReactionEndsInWander HeldSixSeconds
        ReactionKeepsFrame ReactionDropsLastFrame ReactionIgnoredOnAWalk SecondReactionDropped;
    "BEH-10": NeverWanders GlidesInIdle WalkFrozen WalkBackward StandsStillWhenRound;
    "BEH-11": RowsMirrored FourRowsOnly DiagonalsSwapped NoTurnGoingHome;
    "BEH-12": TeleportsHome Walks300 Walks18 SnapsLastThirtyPixels RunsHomeAt350;
    "BEH-13": BoundingBoxFloor StraightHome FloorTenLower IdleLeavesFloor StepsOverGaps
        RoundForgetsFloor;
    "BEH-14": SleepsAnywhere HomeTenOff GivesUpOutOfSight ReactionEndsWalkHome StrikesAnywhere;
    "BEH-15": KeepIgnored NotCentred HomeStaysPut CropsPastTheEdge DeskStaysPut;
    "BEH-16": RoundIgnored OnlyFeetInView CircleFifteenWider WidthIgnored HomeOutOfView;
    "BEH-17": NightAtEight ClockStands PictureAfterFade ClockNeverWraps;
    "BEH-18": EveningFallsToDay NeverDims NightFallsToEvening;
    "BEH-19": ReleaseOnHit ShootsWithoutTarget ReleaseAFrameLate HitZeroIsNone;
    "BEH-20": FlightTooFast MissesTarget StraightThrow OneBounce ThrownFromFeet NoDrop;
    "BEH-21": NoCatch ShootsOnce CatchesEarly;
    "BEH-22": SaveForgetsTimer SaveForgetsGenerator SaveRoundsFeet
        SaveForgetsClock SaveForgetsFrameTime;
    "BEH-23": TornSaveAccepted;
}
