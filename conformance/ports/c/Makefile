# make                                        builds build/port
# make BUILD=build/m32 CFLAGS='-O2 -m32'      builds another beside it
# make CFLAGS='-O2 -DNEGG_NO_EXTENDED'        leaves out the level `extended`

BUILD ?= build
CFLAGS ?= -O2
# Where Debian, Fedora and Homebrew keep cJSON.h.
CJSON_CFLAGS ?= -I/usr/include/cjson -I/usr/local/include/cjson -I/opt/homebrew/include/cjson
CJSON_LIBS ?= -lcjson

STRICT = -std=c99 -pedantic -Wall -Wextra -Wconversion -Wshadow -Werror
LEFT_OUT = $(if $(filter -DNEGG_NO_EXTENDED,$(CFLAGS)),engine/ext_%)
OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(LEFT_OUT),$(wildcard engine/*.c adapter/*.c)))

$(BUILD)/port: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CJSON_LIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(STRICT) $(CFLAGS) $(CJSON_CFLAGS) -Iengine -MMD -MP -c -o $@ $<

clean:
	rm -rf $(BUILD)

.PHONY: clean
-include $(OBJECTS:.o=.d)
