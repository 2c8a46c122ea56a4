//! The codes of refusals.

use crate::named::named_enum;

named_enum! {
    /// The kind of a refusal. Its text is stable, and the same in every port.
    #[non_exhaustive]
    Code {
        /// The file ends inside its header or its description.
        Truncated = "egg.truncated",
        /// The file does not start with `NEGG`.
        Magic = "egg.magic",
        /// The description is not UTF-8 JSON.
        Json = "egg.json",
        /// A known field stands twice in one object.
        Duplicate = "egg.duplicate",
        /// A required field is absent.
        Missing = "egg.missing",
        /// A value has the wrong JSON type, or is not a whole number.
        Type = "egg.type",
        /// A value has the right type, but is not one that the field allows.
        Range = "egg.range",
        /// An array of fixed length has another.
        Count = "egg.count",
        /// Idle or Walk is absent, or has one row.
        Essential = "egg.essential",
        /// A block does not lie between the description and the end of the file.
        Block = "egg.block",
        /// A box reaches outside its frame.
        Box = "egg.box",
        /// A pixel names a colour that the palette lacks.
        Index = "egg.index",
        /// A frame's offset points into the tables or past the file.
        RunOffset = "egg.run.offset",
        /// The file ends before a frame's codes fill its box.
        RunTruncated = "egg.run.truncated",
        /// A run gives more pixels than its box has left.
        RunOvershoot = "egg.run.overshoot",
        /// Frame 0 copies from itself.
        RunCopy = "egg.run.copy",
        /// The egg is past a size limit.
        Limit = "egg.limit",

        /// The request is not JSON.
        RequestJson = "request.json",
        /// The request is none of the four forms, or has a key that its form lacks.
        RequestShape = "request.shape",
        /// No state has that name.
        RequestState = "request.state",
        /// `for` is no whole number of seconds within a day.
        RequestFor = "request.for",
        /// No event has that name.
        RequestEvent = "request.event",
        /// The text is no time of day.
        RequestClock = "request.clock",
        /// The mutation's kind, address and data do not go together.
        RequestMutate = "request.mutate",
        /// The egg lacks what the mutation names.
        RequestAddress = "request.address",
        /// The world has as many mutations as any world may.
        RequestLimit = "request.limit",

        /// The save is not UTF-8 JSON.
        SaveParseJson = "save.parse.json",
        /// The save is too long or too deep.
        SaveParseLimit = "save.parse.limit",
        /// The save has no schema version.
        SaveMigrateVersion = "save.migrate.version",
        /// The save is from a newer schema.
        SaveMigrateNewer = "save.migrate.newer",
        /// An older save lacks the shape of its version.
        SaveMigrateShape = "save.migrate.shape",
        /// A field of the save is absent.
        SaveValidateMissing = "save.validate.missing",
        /// The save has a field that the schema lacks, or one twice.
        SaveValidateUnknown = "save.validate.unknown",
        /// A value of the save has the wrong JSON type.
        SaveValidateType = "save.validate.type",
        /// A value of the save is not one that its field allows.
        SaveValidateRange = "save.validate.range",
        /// The save names something that the egg lacks.
        SaveRebuildReference = "save.rebuild.reference",
        /// The save's mutations are more than any world may have.
        SaveRebuildLimit = "save.rebuild.limit",
        /// No world could have been saved like this.
        SaveRebuildImpossible = "save.rebuild.impossible",

        /// The floor has more spans than the storage has room for.
        CapacitySpans = "capacity.spans",
        /// The mutations take more bytes than the storage has room for.
        CapacityMutations = "capacity.mutations",
        /// The save is longer than the buffer that is to hold it.
        CapacitySave = "capacity.save",
    }
}

impl Code {
    /// The codes with which an egg is refused.
    pub const OF_EGGS: &[Self] = Self::ALL.split_at(Self::RequestJson as usize).0;

    /// Whether the input is valid, and only too much for the caller's storage or buffer.
    pub fn is_about_capacity(self) -> bool {
        self >= Self::CapacitySpans
    }

    /// The code as the specification writes it, such as `egg.range`.
    pub fn as_str(self) -> &'static str {
        self.name()
    }
}

impl PartialEq<&str> for Code {
    fn eq(&self, text: &&str) -> bool {
        self.as_str() == *text
    }
}
