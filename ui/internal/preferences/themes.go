package preferences

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

const (
	themeFolder    = "themes"
	themeExtension = ".toml"
)

// Theme returns the player's theme of that ID or else the built-in one. A broken one is a notice and nil.
func (p *Preferences) Theme(id string) *theme.Theme {
	if t, known := p.themes[id]; known {
		return t
	}
	builtIn := theme.Load(id)
	name := themeFolder + "/" + id + themeExtension
	own, found, err := p.readTheme(id, name)
	// Where a browser blocks its storage, that is no fault of a built-in theme.
	unreachable := !errors.Is(err, fs.ErrNotExist) && !p.profile.Store.Files.SmallQuota()
	if err != nil && (builtIn == nil || found || unreachable) {
		p.profile.Store.Notify(fmt.Sprintf("Could not use %s: %v.", name, store.Cause(err)))
	}
	p.themes[id] = cmp.Or(own, builtIn)
	return p.themes[id]
}

func (p *Preferences) readTheme(id, name string) (own *theme.Theme, found bool, err error) {
	if strings.ContainsAny(id, `/\`) {
		return nil, false, fs.ErrNotExist
	}
	data, err := p.profile.Store.Files.Read(name, theme.MaxBytes)
	if err != nil {
		return nil, false, err
	}
	own, err = theme.Load(theme.Default).With(id, data)
	return own, true, err
}

// ThemeInUse returns the chosen theme, or the one for console games, or the default if that one is broken.
func (p *Preferences) ThemeInUse(console bool) *theme.Theme {
	look := p.profile.Settings.Get().Look
	id := look.Theme
	if console {
		id = look.ClassicTheme
	}
	if chosen := p.Theme(id); chosen != nil {
		return chosen
	}
	return p.Theme(theme.Default)
}

// ForgetThemes has each theme read again when it is next used.
func (p *Preferences) ForgetThemes() { clear(p.themes) }

// ThemeIDs lists the themes that work, reading the player's afresh so that an edit shows.
func (p *Preferences) ThemeIDs() []string {
	clear(p.themes)
	ids := theme.BuiltIn()
	// A folder that cannot be listed has no themes to offer.
	entries, _ := p.profile.Store.Files.List(themeFolder)
	for _, entry := range entries {
		id, isTheme := strings.CutSuffix(entry.Name, themeExtension)
		if isTheme && !slices.Contains(ids, id) && p.Theme(id) != nil {
			ids = append(ids, id)
		}
	}
	return ids
}
