package profile

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/BurntSushi/toml"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

var settingsFile = store.File[Settings]{
	Name: "settings.toml", Limit: 1 << 20,
	Decode: decodeSettings,
	Encode: func(s Settings) ([]byte, error) {
		var text bytes.Buffer
		encoder := toml.NewEncoder(&text)
		encoder.Indent = ""
		err := encoder.Encode(s)
		return text.Bytes(), err
	},
}

func decodeSettings(data []byte, notify func(string)) (Settings, error) {
	s := DefaultSettings()
	var sections map[string]toml.Primitive
	meta, err := toml.Decode(plaintext.Decode(data), &sections)
	if err != nil {
		return s, err
	}
	if len(sections) == 0 {
		return s, errors.New("it is empty")
	}
	// A person may leave the version out of a file that they write.
	if value, given := sections["format"]; given {
		if err := errors.Join(meta.PrimitiveDecode(value, &s.Format), checkFormat(s.Format)); err != nil {
			return s, err
		}
		delete(sections, "format")
	}
	complain := func(key string, cause error) {
		notify(fmt.Sprintf("In settings.toml, %s %v, so it is ignored.", plaintext.Name(key), cause))
	}
	for _, section := range slices.Sorted(maps.Keys(sections)) {
		var values map[string]toml.Primitive
		if meta.PrimitiveDecode(sections[section], &values) != nil || values == nil {
			complain(section, errors.New("is not a section"))
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			if read := s.setting(section, key); read == nil {
				complain(section+"."+key, errors.New("is not a setting"))
			} else if err := read(meta, values[key]); err != nil {
				complain(section+"."+key, err)
			}
		}
	}
	for _, game := range []replay.Game{replay.Tetris, replay.Conveyor} {
		_, refused := setupFrom(game, s.options(game))
		for _, key := range refused {
			complain(string(game)+"."+key, errors.New("is not one of its choices"))
		}
	}
	return s, nil
}
