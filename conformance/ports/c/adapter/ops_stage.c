/* The levels states and stage: PROTO-4, PROTO-5. */
#include "ops.h"

static const Changes no_changes;

Verdict op_states(Call *call) {
    static const char *const places[] = {"here", "roam", "home", "watch"};
    static const char *const facings[] = {"front", "screen", "right", "target"};
    static const char *const bubbles[] = {"heart", "alert", "cross", "zzz",     "dots",
                                          "note",  "shock", "angry", "question"};
    const Egg *egg = &call->session->egg;
    Writer states = write_object(call->reply, "states");
    for (State state = 0; state < STATE_COUNT; state++) {
        const StateRow *row = &state_table[state];
        Choice choice = state_choose(state, egg, egg->scene.has_target);
        const Entry *entry = choice.entry;
        Writer to = write_object(states, row->name);
        write_string(to, "anim", choice.anim->name);
        write_string(to, "kind", row->is_reaction ? "reaction" : "mood");
        write_string(to, "place", places[row->place]);
        write_string(to, "bubble", row->bubble == NO_BUBBLE ? NULL : bubbles[row->bubble]);
        write_string(to, "facing", facings[entry->facing]);
        write_int(to, "speed", entry->speed);
        write_bool(to, "desk", entry->marks & DESK);
        write_bool(to, "strike", entry->marks & STRIKE);
        write_bool(to, "shake", entry->marks & SHAKE);
    }
    return ACCEPTED;
}

Verdict op_stage(Call *call) {
    Screen screen = read_screen(&call->reader, argument(call, "screen"));
    if (is_bad_call(call)) return ACCEPTED;
    Stage stage;
    if (!stage_build(&stage, &call->session->egg, screen, &no_changes)) return NO_MEMORY;
    write_int(call->reply, "pet_scale", stage.pet_scale);
    write_int(call->reply, "scene_scale", stage.scene_scale);
    write_point(call->reply, "origin", stage.origin);
    write_point(call->reply, "home", stage.area.home);
    write_point(call->reply, "watch", stage.watch);
    if (stage.has_target) write_point(call->reply, "target", stage.target);
    write_rect(call->reply, "body", stage.body);
    write_rect(call->reply, "desk", stage.desk.rect);
    write_int(call->reply, "spans", stage.area.count);
    write_hash(call->reply, "area_crc32", area_crc32(&stage.area));
    stage_free(&stage);
    return ACCEPTED;
}

/* PATH-6 */
Verdict op_route(Call *call) {
    static const char *const places[] = {"home", "watch", NULL};
    Screen screen = read_screen(&call->reader, argument(call, "screen"));
    Point feet = read_point(&call->reader, argument(call, "from"), INT16_MAX);
    bool to_home = read_name(&call->reader, argument(call, "place"), places) == 0;
    if (is_bad_call(call)) return ACCEPTED;
    Stage stage;
    if (!stage_build(&stage, &call->session->egg, screen, &no_changes)) return NO_MEMORY;
    if (require(&call->reader, area_find(&stage.area, feet) != NO_SPAN,
                "from is not in the area")) {
        Point spot = to_home ? stage.area.home : stage.watch;
        Writer legs = write_array(call->reply, "legs");
        while (!same_point(feet, spot)) {
            feet = stage_next_leg(&stage, feet, !to_home);
            write_point(legs, NULL, feet);
        }
    }
    stage_free(&stage);
    return ACCEPTED;
}
