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
    let floor = [[0, 0], [500, -1], [-2, 500]];
    let scaled = lab()
        .scene(Art::filled(20, 18, 'k'), 4)
        .set("scene.home", [9, 9]);
    table! { cases.add =>
        /// A mutation's record goes into the canonical bytes.
        "record" ["MUT-9 MUT-7"]: found(new()).logged(&[at_0]).canonical();
        /// A record starts with its tick.
        "record-tick" ["MUT-9 MUT-7"]: found(new().advance(9)).logged(&[at_9]);
        /// `discovered` does not break off the epoch.
        "discovered-goes-on" ["MUT-7"]:
            found(new().state("dizzy").advance(15)).has("epoch.start=0 pose.frame=1");
        /// A repeated mutation is kept twice, under one CRC.
        "discovered-twice" ["MUT-9 MUT-7"]: found(found(new()).advance(9)).logged(&[at_0, at_9]);
        /// The record of `destroyed`.
        "record-destroyed" ["MUT-9"]:
            new().destroy("scene:workspot").logged(&[(0, 1, "scene:workspot", &[])]);
        /// A position is recorded in two's complement.
        "record-placed" ["MUT-9"]:
            new()
                .place("scene:workspot", [-300, 2])
                .logged(&[(0, 2, "scene:workspot", &[[-300, 2]])]);
        /// Positions are recorded as they were given, not as they are placed.
        "record-terrain" ["MUT-9"]:
            world(scaled).terrain(&floor).logged(&[(0, 3, "scene:floor", &floor)]);
        /// A new world has none of the last one's mutations.
        "gone-after-new" ["PROTO-6 WORLD-1"]:
            new()
                .place("scene:home", [5, 5])
                .destroy("scene:workspot")
                .restart(SCREEN, 1)
                .has("mutations.count=0 mutations.crc32=0 pose.feet=40,40");
        /// `stage` answers for the egg without the world's mutations.
        "not-in-the-stage-op" ["PROTO-5"]:
            new()
                .place("scene:home", [5, 5])
                .stage(SCREEN, json!({"home": [40, 40]}))
                .state("asleep")
                .has("epoch.to=5,5");
    }
}

fn moves(cases: &mut Topic) {
    let home = |script: Script, at: [i32; 2]| script.place("scene:home", at);
    let desk = |script: Script, at: [i32; 2]| script.place("scene:workspot", at);
    let no_desk = |script: Script| script.destroy("scene:workspot");
    let terrain = |script: Script, rects: &[[i32; 4]]| script.terrain(&patchwork(rects));
    let party = || new().state("party").advance(15);
    let room = || Script::world(Pet::dot().named("room"), (120, 100, false), 1);

    let scaled = || {
        world(
            lab()
                .scene(Art::filled(30, 24, 'k'), 3)
                .set("scene.home", [10, 10])
                .named("scaled"),
        )
    };
    let cropped = Script::world(lab().named("lab"), (40, 40, false), 1).state("asleep");
    let working = || new().state("working");
    let solid = || {
        world(
            lab()
                .desk([60, 10], Art::filled(10, 8, 'r'))
                .named("solid-desk"),
        )
    };
    table! { cases.add =>
        /// The epoch starts again even when nothing has moved.
        "breaks-off" ["MUT-8"]: home(party(), [40, 40]).has("epoch.start=15 pose.frame=0");
        /// A wandering pet waits again.
        "wait-starts-again" ["MUT-8"]:
            no_desk(new().advance(50)).has("epoch.activity=wait epoch.start=50");
        /// A reaction starts over, and a timer runs on.
        "reaction-starts-over" ["MUT-8"]:
            no_desk(party().timed("down", 9).state("dizzy").advance(50))
                .at(154, "state=dizzy timer0.until=555")
                .at(155, "state=down");
        /// The pet stays where it is when home moves, until it has to go there.
        "home" ["MUT-3 MUT-8"]:
            home(party(), [40, 60]).has("pose.feet=40,40").state("asleep").has("epoch.to=40,60");
        /// A pet at home sets off for the new one.
        "home-while-asleep" ["MUT-3 MUT-8"]:
            home(new().state("asleep"), [40, 60]).has("epoch.activity=walk epoch.to=40,60");
        /// A placed home moves to the nearest free pixel.
        "home-off-the-floor" ["MUT-3 STAGE-18"]:
            home(new().state("asleep"), [40, 1024]).has("epoch.to=40,79");
        /// The last home counts.
        "home-twice" ["MUT-3"]:
            home(home(party(), [5, 5]), [40, 60]).state("asleep").has("epoch.to=40,60");
        /// The watch spot goes with home.
        "home-moves-watch" ["MUT-3 STAGE-21"]:
            home(party(), [60, 50]).state("watching").has("epoch.to=74,56");
        /// A mutation's position is in picture pixels.
        "home-placed" ["MUT-3 STAGE-7"]:
            home(scaled().state("asleep"), [11, 20]).has("epoch.from=33,34 epoch.to=36,64");
        /// The crop stays around the egg's own home.
        "home-keeps-the-crop" ["MUT-3"]:
            home(cropped, [41, 50]).has("epoch.from=20,20 epoch.to=21,30");
        /// In the plain room a position is the screen's.
        "home-in-the-room" ["STAGE-8 MUT-3"]:
            home(room().state("asleep"), [58, 90]).has("epoch.from=60,70 epoch.to=58,90");
        /// The plain desk stays by the own home.
        "home-leaves-the-desk" ["MUT-3"]:
            home(room().state("working"), [79, 90]).at(100, "pose.feet=79,90 pose.facing=up");
        /// The pet is moved to the island that home is on.
        "home-on-another-island" ["MUT-8 STAGE-19"]:
            home(terrain(party(), &[[30, 30, 50, 50], [60, 10, 70, 35]]), [65, 20])
                .has("pose.feet=60,34");
        /// With no free pixel the pet is put on the placed home.
        "home-with-no-room" ["MUT-3 STAGE-20"]:
            home(terrain(party(), &[[0; 4]]), [7, 9]).has("pose.feet=7,9");
        /// The monitor goes with the desk.
        "desk" ["MUT-4"]: desk(working(), [60, 40]).has("epoch.facing=right");
        /// The desk's new corner is in picture pixels.
        "desk-placed" ["MUT-4 STAGE-7"]:
            desk(scaled().state("working"), [9, 10]).has("epoch.facing=down-left");
        /// A pet in the desk's new foot is moved out of it.
        "desk-on-the-pet" ["MUT-8 MUT-4"]:
            desk(solid().state("party"), [36, 31]).has("pose.feet=40,41");
        /// The floor where the desk stood is free again.
        "desk-leaves-its-foot" ["MUT-4"]:
            desk(home(solid(), [65, 18]), [0, 0]).state("asleep").has("epoch.to=65,18");
        /// The plain desk is placed by its top left corner.
        "plain-desk" ["MUT-4 STAGE-8"]:
            desk(room().state("working"), [42, 62]).has("epoch.facing=left");
        /// Without a desk the pet works facing down, and is still lit.
        "desk-destroyed" ["MUT-5 WORLD-21"]:
            no_desk(solid().state("working").advance(40))
                .has("epoch.faced=up-right epoch.facing=down pose.lit=1");
        /// A destroyed desk has no foot, and the plain desk does not take its place.
        "desk-destroyed-foot" ["MUT-5"]:
            home(no_desk(solid()), [65, 18]).state("asleep").has("epoch.to=65,18");
        /// Without a desk the watch spot is on the left.
        "desk-destroyed-watch" ["MUT-5 STAGE-21"]:
            no_desk(desk(new(), [0, 0])).state("watching").has("epoch.to=26,46");
        /// The plain desk can be destroyed.
        "plain-desk-destroyed" ["MUT-5"]:
            home(no_desk(room()), [80, 64]).state("asleep").has("epoch.to=80,64");
        /// Destroying a thing twice is allowed, and breaks off the epoch again.
        "destroyed-twice" ["MUT-5"]:
            no_desk(no_desk(party()).advance(3)).has("mutations.count=2 epoch.start=18");
        /// `placed` brings back a destroyed desk.
        "desk-brought-back" ["MUT-4"]: desk(no_desk(working()), [20, 40]).has("epoch.facing=left");
        /// A placed desk stays through other mutations.
        "desk-kept" ["MUT-4"]: home(desk(working(), [20, 40]), [40, 40]).has("epoch.facing=left");
    }

    let script = home(desk(working(), [20, 60]), [40, 60])
        .discover("scene:home")
        .discover("scene:workspot");
    table! { cases.add =>
        /// What is discovered stays where it was placed, when the stage is next worked out.
        "discovered-undoes-nothing" ["MUT-7 MUT-4"]:
            terrain(script, &[[0, 0, 96, 80]]).at(60, "pose.feet=40,60 pose.facing=left");
        /// A pet that is on the new floor stays where it is.
        "terrain-around-the-pet" ["MUT-6"]:
            terrain(party(), &[[30, 30, 50, 50]]).has("pose.feet=40,40 epoch.start=15");
        /// A pet that is off the new floor is put on its nearest pixel.
        "terrain-elsewhere" ["MUT-6 MUT-8"]:
            terrain(party(), &[[50, 10, 70, 30]]).has("epoch.from=50,29");
        /// Of pixels that are as near, the pet is put on the one above.
        "terrain-tie" ["MUT-8 STAGE-18"]:
            terrain(party(), &[[30, 30, 50, 50], [39, 39, 42, 42]]).has("pose.feet=40,38");
        /// The last floor counts, and home goes back to the own home.
        "terrain-twice" ["MUT-6"]:
            terrain(terrain(party(), &[[40, 10, 50, 20]]), &[[0, 0, 96, 80]])
                .state("asleep")
                .has("epoch.from=40,19 epoch.to=40,40");
        /// The new corners are in picture pixels.
        "terrain-placed" ["MUT-6 STAGE-7"]:
            terrain(scaled(), &[[15, 15, 20, 20]]).has("pose.feet=48,49");
        /// The plain floor can be replaced, even by the wall.
        "terrain-in-the-room" ["MUT-6 STAGE-8"]:
            terrain(room(), &[[2, 2, 9, 9]]).has("pose.feet=8,8");
        /// The desk's foot is taken out of the new floor.
        "terrain-less-the-foot" ["MUT-6 STAGE-17"]:
            terrain(solid(), &[[60, 10, 70, 19]]).has("pose.feet=60,15");
        /// A floor that holds nothing is not a missing one.
        "terrain-empty" ["MUT-6 STAGE-20"]:
            terrain(home(party(), [7, 9]), &[[5, 5, 5, 5]]).has("pose.feet=7,9");
        /// A mutation in a walk starts from the pose, not from the walk's ends.
        "in-a-walk" ["MUT-8"]:
            no_desk(home(new().state("asleep"), [62, 40]).until(13))
                .has("epoch.from=51,40 epoch.faced=right epoch.start=13");
    }
}
