package profile

// Settings is settings.toml.
type Settings struct {
	Format int `toml:"format"`
	Player struct {
		Name string `toml:"name"`
	} `toml:"player"`
	Window struct {
		Width      int  `toml:"width"`
		Height     int  `toml:"height"`
		FullScreen bool `toml:"full-screen"`
	} `toml:"window"`
	Look struct {
		// Theme and ClassicTheme are file names without ".toml".
		Theme        string `toml:"theme"`
		ClassicTheme string `toml:"classic-theme"`
		// OwnClassicTheme means that the player chose ClassicTheme, so that it no longer follows Theme.
		OwnClassicTheme bool `toml:"own-classic-theme"`
		Ghost           bool `toml:"ghost"`
		Grid            bool `toml:"grid"`
		Gliding         bool `toml:"gliding"`
		Particles       bool `toml:"particles"`
		Flashes         bool `toml:"flashes"`
		// Calm stills the scenery and the shakes. It is nil, and is left out of the file, until the player
		// chooses, because its default is the browser's. Screens ask their canvas for it.
		Calm *bool `toml:"calm"`
	} `toml:"look"`
	Sound struct {
		// Music and Effects are percentages.
		Music   int  `toml:"music"`
		Effects int  `toml:"effects"`
		Mute    bool `toml:"mute"`
	} `toml:"sound"`
	// Handling is the first player's, and SecondHandling that of the second seat in a game for two.
	Handling       Handling `toml:"handling"`
	SecondHandling Handling `toml:"second-handling"`
	Touch          struct {
		// SwapSides puts Tetris's moving buttons under the right thumb.
		SwapSides bool `toml:"swap-sides"`
	} `toml:"touch"`
	// Tetris and Conveyor are the last set-ups, by a replay's keys. Conveyor's pack is an ID.
	Tetris   map[string]string `toml:"tetris"`
	Conveyor map[string]string `toml:"conveyor"`
	// RuleSets has the options last used with each other Tetris rule set, as "key value".
	RuleSets map[string][]string `toml:"rule-sets"`
	// Keys and Gamepad hold the bindings that differ from the defaults, by action.
	Keys    map[string][]string `toml:"keys"`
	Gamepad map[string][]string `toml:"gamepad"`
	// These are the same for games for two: the halves of a shared keyboard, and the second seat's gamepad.
	LeftKeys      map[string][]string `toml:"left-keys"`
	RightKeys     map[string][]string `toml:"right-keys"`
	SecondGamepad map[string][]string `toml:"second-gamepad"`
	// TwoPlayers is the last choices for those games.
	TwoPlayers struct {
		Game string `toml:"game"`
		// Bot means that a bot had the second seat. It is nil until the player has chosen.
		Bot      *bool `toml:"bot"`
		BotLevel int   `toml:"bot-level"`
		// Options are as "key value".
		Options []string `toml:"options"`
	} `toml:"two-players"`
}

// The least and the greatest window, in device-independent pixels.
const (
	MinWindow = 320
	MaxWindow = 8192
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	s := Settings{
		Format: format,
		Tetris: map[string]string{}, Conveyor: map[string]string{}, RuleSets: map[string][]string{},
		Keys: map[string][]string{}, Gamepad: map[string][]string{},
		LeftKeys: map[string][]string{}, RightKeys: map[string][]string{}, SecondGamepad: map[string][]string{},
	}
	s.Conveyor[chosenPackKey] = MixedPack
	s.Player.Name = "Player"
	s.Window.Width = 1280
	s.Window.Height = 720
	s.Look.Theme = "factory"
	s.Look.ClassicTheme = "retro"
	s.Look.Ghost = true
	s.Look.Grid = true
	s.Look.Gliding = true
	s.Look.Particles = true
	s.Look.Flashes = true
	s.Sound.Music = 50
	s.Sound.Effects = 80
	s.TwoPlayers.BotLevel = 2
	s.Handling = usualHandling()
	s.SecondHandling = usualHandling()
	return s
}

// SetTheme chooses the theme. Classic's follows it, until the player chooses one for Classic.
func (s *Settings) SetTheme(id string) {
	// Older files have no mark, but there too a theme that is not the one that would follow was chosen.
	if s.Look.ClassicTheme != classicThemeUnder(s.Look.Theme) {
		s.Look.OwnClassicTheme = true
	}
	s.Look.Theme = id
	if !s.Look.OwnClassicTheme {
		s.Look.ClassicTheme = classicThemeUnder(id)
	}
}

// SetClassicTheme chooses the theme for Classic alone.
func (s *Settings) SetClassicTheme(id string) {
	s.Look.ClassicTheme = id
	s.Look.OwnClassicTheme = true
}

// classicThemeUnder gives Classic its own look by default. Whoever needs another theme needs it in Classic too.
func classicThemeUnder(theme string) string {
	if usual := DefaultSettings().Look; theme == usual.Theme {
		return usual.ClassicTheme
	}
	return theme
}
