package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

const (
	themeFolder    = "themes"
	themeExtension = ".toml"
)

// A themed screen shows a game, which may have a theme of its own.
type themed interface{ setup() replay.Setup }

func (a *app) useTheme() {
	id := a.settings().Look.Theme
	if s, ok := a.top().(themed); ok && s.setup().Game == replay.Tetris && s.setup().Tetris.Rules == tetris.Classic {
		id = a.settings().Look.ClassicTheme
	}
	chosen := a.theme(id)
	if chosen == nil {
		chosen = a.theme(theme.Default)
	}
	a.canvas.SetTheme(chosen)
}

// theme returns the player's theme of that ID or else the built-in one. A broken one is a notice and nil.
func (a *app) theme(id string) *theme.Theme {
	if t, known := a.themes[id]; known {
		return t
	}
	name, builtIn := themeFolder+"/"+id+themeExtension, theme.Load(id)
	var own *theme.Theme
	data, err := []byte(nil), fs.ErrNotExist
	if !strings.ContainsAny(id, `/\`) {
		data, err = a.profile.Store.Files.Read(name, theme.MaxBytes)
	}
	if err == nil {
		own, err = theme.Load(theme.Default).With(id, data)
	}
	if err != nil && (builtIn == nil || data != nil || !errors.Is(err, fs.ErrNotExist) && !a.profile.Store.Files.Cramped()) {
		a.profile.Store.Notify(fmt.Sprintf("Could not use %s: %v.", name, store.Cause(err)))
	}
	a.themes[id] = cmp.Or(own, builtIn)
	return a.themes[id]
}

// themeIDs lists the themes that work, reading the player's afresh so that an edit shows.
func (a *app) themeIDs() []string {
	clear(a.themes)
	ids := theme.BuiltIn()
	// A folder that cannot be listed has no themes to offer.
	entries, _ := a.profile.Store.Files.List(themeFolder)
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name, themeExtension); ok && !slices.Contains(ids, id) && a.theme(id) != nil {
			ids = append(ids, id)
		}
	}
	return ids
}
