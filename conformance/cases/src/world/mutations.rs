//! How mutations are recorded, and what they do to the stage and the epoch.

use negg_vectors::Level;
use serde_json::json;

use super::{SCREEN, lab, new, world};
use crate::Topic;
use crate::pet::{Art, Pet, patchwork};
use crate::script::Script;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "mutations");
    records(&mut cases);
    moves(&mut cases);
    cases
}

fn records(cases: &mut Topic) {
    let found = |script: Script| script.discover("scene:home");
    let (at_0, at_9) = ((0, 0, "scene:home", &[][..]), (9, 0, "scene:home", &[][..]));
    cases.add(
        "record",
        "MUT-9 MUT-7",
        "A mutation's record goes into the canonical bytes.",
        found(new()).logged(&[at_0]).canonical(),
    );
    cases.add(
        "record-tick",
        "MUT-9 MUT-7",
        "A record starts with its tick.",
        found(new().advance(9)).logged(&[at_9]),
    );
    cases.add(
        "discovered-goes-on",
        "MUT-7",
        "`discovered` does not break off the epoch.",
        found(new().state("dizzy").advance(15)).has("epoch.start=0 pose.frame=1"),
    );
    cases.add(
        "discovered-twice",
        "MUT-9 MUT-7",
        "A repeated mutation is kept twice, under one CRC.",
        found(found(new()).advance(9)).logged(&[at_0, at_9]),
    );
    cases.add(
        "record-destroyed",
        "MUT-9",
        "The record of `destroyed`.",
        new()
            .destroy("scene:workspot")
            .logged(&[(0, 1, "scene:workspot", &[])]),
    );
    cases.add(
        "record-placed",
        "MUT-9",
        "A position is recorded in two's complement.",
        new()
            .place("scene:workspot", [-300, 2])
            .logged(&[(0, 2, "scene:workspot", &[[-300, 2]])]),
    );
    let floor = [[0, 0], [500, -1], [-2, 500]];
    let scaled = lab()
        .scene(Art::filled(20, 18, 'k'), 4)
        .set("scene.home", [9, 9]);
    cases.add(
        "record-terrain",
        "MUT-9",
        "Positions are recorded as they were given, not as they are placed.",
        world(scaled)
            .terrain(&floor)
            .logged(&[(0, 3, "scene:floor", &floor)]),
    );
    let script = new()
        .place("scene:home", [5, 5])
        .destroy("scene:workspot")
        .restart(SCREEN, 1);
    cases.add(
        "gone-after-new",
        "PROTO-6 WORLD-1",
        "A new world has none of the last one's mutations.",
        script.has("mutations.count=0 mutations.crc32=0 pose.feet=40,40"),
    );
    let script = new()
        .place("scene:home", [5, 5])
        .stage(SCREEN, json!({"home": [40, 40]}))
        .state("asleep")
        .has("epoch.to=5,5");
    cases.add(
        "not-in-the-stage-op",
        "PROTO-5",
        "`stage` answers for the egg without the world's mutations.",
        script,
    );
}

fn moves(cases: &mut Topic) {
    let home = |script: Script, at: [i32; 2]| script.place("scene:home", at);
    let desk = |script: Script, at: [i32; 2]| script.place("scene:workspot", at);
    let no_desk = |script: Script| script.destroy("scene:workspot");
    let terrain = |script: Script, rects: &[[i32; 4]]| script.terrain(&patchwork(rects));
    let party = || new().state("party").advance(15);
    let room = || Script::world(Pet::dot().named("room"), (120, 100, false), 1);

    cases.add(
        "breaks-off",
        "MUT-8",
        "The epoch starts again even when nothing has moved.",
        home(party(), [40, 40]).has("epoch.start=15 pose.frame=0"),
    );
    cases.add(
        "wait-starts-again",
        "MUT-8",
        "A wandering pet waits again.",
        no_desk(new().advance(50)).has("epoch.activity=wait epoch.start=50"),
    );
    cases.add(
        "reaction-starts-over",
        "MUT-8",
        "A reaction starts over, and a timer runs on.",
        no_desk(party().timed("down", 9).state("dizzy").advance(50))
            .at(154, "state=dizzy timer0.until=555")
            .at(155, "state=down"),
    );

    cases.add(
        "home",
        "MUT-3 MUT-8",
        "The pet stays where it is when home moves, until it has to go there.",
        home(party(), [40, 60])
            .has("pose.feet=40,40")
            .state("asleep")
            .has("epoch.to=40,60"),
    );
    cases.add(
        "home-while-asleep",
        "MUT-3 MUT-8",
        "A pet at home sets off for the new one.",
        home(new().state("asleep"), [40, 60]).has("epoch.activity=walk epoch.to=40,60"),
    );
    cases.add(
        "home-off-the-floor",
        "MUT-3 STAGE-18",
        "A placed home moves to the nearest free pixel.",
        home(new().state("asleep"), [40, 1024]).has("epoch.to=40,79"),
    );
    cases.add(
        "home-twice",
        "MUT-3",
        "The last home counts.",
        home(home(party(), [5, 5]), [40, 60])
            .state("asleep")
            .has("epoch.to=40,60"),
    );
    cases.add(
        "home-moves-watch",
        "MUT-3 STAGE-21",
        "The watch spot goes with home.",
        home(party(), [60, 50])
            .state("watching")
            .has("epoch.to=74,56"),
    );
    let scaled = || {
        world(
            lab()
                .scene(Art::filled(30, 24, 'k'), 3)
                .set("scene.home", [10, 10])
                .named("scaled"),
        )
    };
    cases.add(
        "home-placed",
        "MUT-3 STAGE-7",
        "A mutation's position is in picture pixels.",
        home(scaled().state("asleep"), [11, 20]).has("epoch.from=33,34 epoch.to=36,64"),
    );
    let cropped = Script::world(lab().named("lab"), (40, 40, false), 1).state("asleep");
    cases.add(
        "home-keeps-the-crop",
        "MUT-3",
        "The crop stays around the egg's own home.",
        home(cropped, [41, 50]).has("epoch.from=20,20 epoch.to=21,30"),
    );
    cases.add(
        "home-in-the-room",
        "STAGE-8 MUT-3",
        "In the plain room a position is the screen's.",
        home(room().state("asleep"), [58, 90]).has("epoch.from=60,70 epoch.to=58,90"),
    );
    cases.add(
        "home-leaves-the-desk",
        "MUT-3",
        "The plain desk stays by the own home.",
        home(room().state("working"), [79, 90]).at(100, "pose.feet=79,90 pose.facing=up"),
    );
    cases.add(
        "home-on-another-island",
        "MUT-8 STAGE-19",
        "The pet is moved to the island that home is on.",
        home(
            terrain(party(), &[[30, 30, 50, 50], [60, 10, 70, 35]]),
            [65, 20],
        )
        .has("pose.feet=60,34"),
    );
    cases.add(
        "home-with-no-room",
        "MUT-3 STAGE-20",
        "With no free pixel the pet is put on the placed home.",
        home(terrain(party(), &[[0; 4]]), [7, 9]).has("pose.feet=7,9"),
    );

    let working = || new().state("working");
    let solid = || {
        world(
            lab()
                .desk([60, 10], Art::filled(10, 8, 'r'))
                .named("solid-desk"),
        )
    };
    cases.add(
        "desk",
        "MUT-4",
        "The monitor goes with the desk.",
        desk(working(), [60, 40]).has("epoch.facing=right"),
    );
    cases.add(
        "desk-placed",
        "MUT-4 STAGE-7",
        "The desk's new corner is in picture pixels.",
        desk(scaled().state("working"), [9, 10]).has("epoch.facing=down-left"),
    );
    cases.add(
        "desk-on-the-pet",
        "MUT-8 MUT-4",
        "A pet in the desk's new foot is moved out of it.",
        desk(solid().state("party"), [36, 31]).has("pose.feet=40,41"),
    );
    cases.add(
        "desk-leaves-its-foot",
        "MUT-4",
        "The floor where the desk stood is free again.",
        desk(home(solid(), [65, 18]), [0, 0])
            .state("asleep")
            .has("epoch.to=65,18"),
    );
    cases.add(
        "plain-desk",
        "MUT-4 STAGE-8",
        "The plain desk is placed by its top left corner.",
        desk(room().state("working"), [42, 62]).has("epoch.facing=left"),
    );
    cases.add(
        "desk-destroyed",
        "MUT-5 WORLD-21",
        "Without a desk the pet works facing down, and is still lit.",
        no_desk(solid().state("working").advance(40))
            .has("epoch.faced=up-right epoch.facing=down pose.lit=1"),
    );
    cases.add(
        "desk-destroyed-foot",
        "MUT-5",
        "A destroyed desk has no foot, and the plain desk does not take its place.",
        home(no_desk(solid()), [65, 18])
            .state("asleep")
            .has("epoch.to=65,18"),
    );
    cases.add(
        "desk-destroyed-watch",
        "MUT-5 STAGE-21",
        "Without a desk the watch spot is on the left.",
        no_desk(desk(new(), [0, 0]))
            .state("watching")
            .has("epoch.to=26,46"),
    );
    cases.add(
        "plain-desk-destroyed",
        "MUT-5",
        "The plain desk can be destroyed.",
        home(no_desk(room()), [80, 64])
            .state("asleep")
            .has("epoch.to=80,64"),
    );
    cases.add(
        "destroyed-twice",
        "MUT-5",
        "Destroying a thing twice is allowed, and breaks off the epoch again.",
        no_desk(no_desk(party()).advance(3)).has("mutations.count=2 epoch.start=18"),
    );
    cases.add(
        "desk-brought-back",
        "MUT-4",
        "`placed` brings back a destroyed desk.",
        desk(no_desk(working()), [20, 40]).has("epoch.facing=left"),
    );
    cases.add(
        "desk-kept",
        "MUT-4",
        "A placed desk stays through other mutations.",
        home(desk(working(), [20, 40]), [40, 40]).has("epoch.facing=left"),
    );

    let script = home(desk(working(), [20, 60]), [40, 60])
        .discover("scene:home")
        .discover("scene:workspot");
    cases.add(
        "discovered-undoes-nothing",
        "MUT-7 MUT-4",
        "What is discovered stays where it was placed, when the stage is next worked out.",
        terrain(script, &[[0, 0, 96, 80]]).at(60, "pose.feet=40,60 pose.facing=left"),
    );

    cases.add(
        "terrain-around-the-pet",
        "MUT-6",
        "A pet that is on the new floor stays where it is.",
        terrain(party(), &[[30, 30, 50, 50]]).has("pose.feet=40,40 epoch.start=15"),
    );
    cases.add(
        "terrain-elsewhere",
        "MUT-6 MUT-8",
        "A pet that is off the new floor is put on its nearest pixel.",
        terrain(party(), &[[50, 10, 70, 30]]).has("epoch.from=50,29"),
    );
    cases.add(
        "terrain-tie",
        "MUT-8 STAGE-18",
        "Of pixels that are as near, the pet is put on the one above.",
        terrain(party(), &[[30, 30, 50, 50], [39, 39, 42, 42]]).has("pose.feet=40,38"),
    );
    cases.add(
        "terrain-twice",
        "MUT-6",
        "The last floor counts, and home goes back to the own home.",
        terrain(terrain(party(), &[[40, 10, 50, 20]]), &[[0, 0, 96, 80]])
            .state("asleep")
            .has("epoch.from=40,19 epoch.to=40,40"),
    );
    cases.add(
        "terrain-placed",
        "MUT-6 STAGE-7",
        "The new corners are in picture pixels.",
        terrain(scaled(), &[[15, 15, 20, 20]]).has("pose.feet=48,49"),
    );
    cases.add(
        "terrain-in-the-room",
        "MUT-6 STAGE-8",
        "The plain floor can be replaced, even by the wall.",
        terrain(room(), &[[2, 2, 9, 9]]).has("pose.feet=8,8"),
    );
    cases.add(
        "terrain-less-the-foot",
        "MUT-6 STAGE-17",
        "The desk's foot is taken out of the new floor.",
        terrain(solid(), &[[60, 10, 70, 19]]).has("pose.feet=60,15"),
    );
    cases.add(
        "terrain-empty",
        "MUT-6 STAGE-20",
        "A floor that holds nothing is not a missing one.",
        terrain(home(party(), [7, 9]), &[[5, 5, 5, 5]]).has("pose.feet=7,9"),
    );
    cases.add(
        "in-a-walk",
        "MUT-8",
        "A mutation in a walk starts from the pose, not from the walk's ends.",
        no_desk(home(new().state("asleep"), [62, 40]).until(13))
            .has("epoch.from=51,40 epoch.faced=right epoch.start=13"),
    );
}
