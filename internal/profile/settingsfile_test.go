package profile_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
)

const soundSettings = `# Mine.
[sound]
music = 15
effects = 25
[keys]
tetris-hard = [
  "Enter", # the big one
]
[tetris]
rules = "classic"
[handling]
das = 5
`

func TestTypoInSettingsCostsOnlyItsLine(t *testing.T) {
	for _, c := range []struct{ right, wrong, told, values string }{
		{"music = 15", "music 15", `line 3: "music 15" is not`, "50 25 [Enter] 5"},
		{"music = 15", "music = 1 5", "line 3: ", "50 25 [Enter] 5"},
		{"music = 15", "music = [15", "line 3: ", "50 25 [Enter] 5"},
		{"music = 15", "music = 150", "line 3: sound.music should be from 0 to 100", "50 25 [Enter] 5"},
		{"music = 15", "musik = 15", "line 3: sound.musik is not a setting", "50 25 [Enter] 5"},
		{"effects = 25", "music = 25", "line 4: sound.music was already set on line 3", "15 80 [Enter] 5"},
		{"[sound]", "[sound", "line 2: the heading should be [sound]", "15 25 [Enter] 5"},
		{"[handling]", "handling]", "line 11: the heading should be [handling]", "15 25 [Enter] 5"},
		{`"Enter",`, `Enter,`, "line 6: ", "15 25 [] 5"},
		{`"classic"`, `"classic`, "line 10: ", "15 25 [Enter] 5"},
		{`"classic"`, `"oldest"`, "line 10: tetris.rules is not one of its choices", "15 25 [Enter] 5"},
		{"# Mine.", `format = "one"`, "line 1: format should be 1", "15 25 [Enter] 5"},
		{"# Mine.", "look.ghost = ture", "line 1: look.ghost should be true or false", "15 25 [Enter] 5"},
		{"effects = 25", "mute = ture", "line 4: sound.mute should be true or false", "15 80 [Enter] 5"},
		{"music = 15", "music = loud", "line 3: sound.music should be from 0 to 100", "50 25 [Enter] 5"},
		{`"classic"`, "classic", "line 10: tetris.rules should be text in quotes", "15 25 [Enter] 5"},
	} {
		t.Run(c.wrong, func(t *testing.T) {
			folder := t.TempDir()
			text := strings.Replace(soundSettings, c.right, c.wrong, 1)
			put(t, folder, "settings.toml", text)
			p := open(folder)
			s := p.Settings.Get()
			values := fmt.Sprint(s.Sound.Music, s.Sound.Effects, s.Keys["tetris-hard"], s.Handling.DAS)
			want(t, "values", values, c.values)
			wantIn(t, "notices", notices(p), "In settings.toml, "+c.told)
			want(t, "the file", contents(folder, "settings.toml"), text)

			for _, music := range []int{70, 75} {
				p.Settings.Update(func(s *profile.Settings) { s.Sound.Music = music })
				p.Store.Flush()
			}
			wantIn(t, "notices", notices(p), "kept as settings.toml.damaged-1")
			want(t, "the old text", contents(folder, "settings.toml.damaged-1"), text)
			copies, _ := filepath.Glob(filepath.Join(folder, "settings.toml.*"))
			want(t, "copies", len(copies), 1)
			want(t, "DAS at the next start", open(folder).Settings.Get().Handling.DAS, 5)
		})
	}
}

func TestSettingsInOtherStylesOfTOML(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "settings.toml", "sound.music = 5\nlook = { grid = false }\n[ 'player' ] # me\nname = '''\nAda'''\n")
	p := open(folder)
	s := p.Settings.Get()
	want(t, "values", fmt.Sprintln(s.Sound.Music, s.Look.Grid, s.Player.Name), "5 false Ada\n")
	want(t, "notices", notices(p), "")
}

func TestUnreadableSettingsStayAndTheLastGoodCopyIsUsed(t *testing.T) {
	file := savedFiles["settings.toml"]
	for _, text := range []string{"", "\x00\xff{{ ]] what"} {
		folder := savedOnce(t, file)
		put(t, folder, "settings.toml", text)
		p := open(folder)
		want(t, "version", file.version(p), 7)
		wantIn(t, "notices", notices(p), "The last good copy is in use")
		want(t, "the file", contents(folder, "settings.toml"), text)
	}
}

func TestCalmIsSavedOnlyOnceItIsChosen(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "settings.toml", soundSettings)
	p := open(folder)
	p.Settings.Update(func(s *profile.Settings) { s.Look.Grid = false })
	p.Store.Flush()
	want(t, "the choice after saving another setting", open(folder).Settings.Get().Look.Calm, nil)

	for _, on := range []bool{false, true} {
		p.Settings.Update(func(s *profile.Settings) { s.Look.Calm = &on })
		p.Store.Flush()
		wantIn(t, "the file", contents(folder, "settings.toml"), fmt.Sprint("calm = ", on))
		want(t, "the choice at the next start", *open(folder).Settings.Get().Look.Calm, on)

		restored := open(t.TempDir())
		restore(t, restored, backUp(t, p))
		want(t, "the choice from a backup", *restored.Settings.Get().Look.Calm, on)
	}
}
