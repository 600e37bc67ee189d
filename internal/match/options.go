package match

import "slices"

// A row is one option in a kind's table. Flags, replays, settings, set-up screens and score tables all read it.
type row[C choices] struct {
	// key is its spelling in all that is saved, so it never changes. label and note are for menus.
	key, label, note string
	role             role
	field            func(*C) field
	// values lists what menus and flags offer, given resolved choices. It is nil for free text.
	values func(C) []string
	// flagValues, if set, replaces values on the command line, where the other options are not yet known.
	flagValues func() []string
	// about, if set, explains a value, and is shown on the set-up screen instead of note.
	about func(value string) string
	// applies, if set, says whether the option has any bearing on the game, given the others.
	applies func(C) bool
	// ofTaste, if set, says whether the option is only a matter of taste in the game, and so makes no table.
	ofTaste func(C) bool
	// usual, if set, says what the option comes to when resolving leaves it empty.
	usual func(C) string
	// main, if set, says whether the set-up screen itself offers the option, and may reword it for there.
	main func(C, *Option) bool
	// custom is its place on the screen of custom rules, from 1, or 0 if it is not there.
	custom int
	// headline puts it in the summary of the rules, and flag on the command line.
	headline, flag bool
}

// A role says how an option bears on score tables.
type role uint8

const (
	// A varying option makes a table of its own when it differs from what the rules would choose.
	varying role = iota
	// A naming option is part of the name of every table, and decides what is usual for the others.
	naming
	// An incidental option makes no table.
	incidental
)

func always[C choices](C, *Option) bool { return true }

// An Option is one row of a game's table of options, as it stands in one Setup.
type Option struct {
	Key, Label, Note string
	// Values lists the choices to offer, or is nil for free text.
	Values []string
	// Headline marks the options that sum up the rules for a player who knows the names.
	Headline bool
}

// An option is a row that has been read against some choices, so that its kind no longer shows in its type.
type option struct {
	key    string
	role   role
	custom int
	flag   bool

	get      func() string
	with     func(text string) (choices, error)
	applies  func() bool
	ofTaste  func() bool
	usual    func() string
	describe func() Option
	asFlag   func() Option
	main     func() (Option, bool)
}

type options []option

func (all options) find(key string) (option, bool) {
	i := slices.IndexFunc(all, func(o option) bool { return o.key == key })
	if i < 0 {
		return option{}, false
	}
	return all[i], true
}

// readAgainst binds each row of a table to some choices.
func readAgainst[C choices](table []row[C], chosen C) options {
	all := make(options, len(table))
	for i := range table {
		all[i] = table[i].bind(chosen)
	}
	return all
}

func (r *row[C]) bind(chosen C) option {
	return option{
		key: r.key, role: r.role, custom: r.custom, flag: r.flag,
		get: func() string { return r.field(&chosen).get() },
		with: func(text string) (choices, error) {
			changed := chosen
			err := r.field(&changed).set(text)
			return changed, err
		},
		applies: func() bool { return r.applies == nil || r.applies(chosen) },
		ofTaste: func() bool { return r.ofTaste != nil && r.ofTaste(chosen) },
		usual: func() string {
			if r.usual == nil {
				return ""
			}
			return r.usual(chosen)
		},
		describe: func() Option { return r.describe(chosen) },
		asFlag:   func() Option { return r.asFlag(chosen) },
		main:     func() (Option, bool) { return r.forMainScreen(chosen) },
	}
}

func (r *row[C]) describe(chosen C) Option {
	o := Option{Key: r.key, Label: r.label, Note: r.note, Headline: r.headline}
	if r.values != nil {
		o.Values = r.values(chosen)
	}
	return o
}

func (r *row[C]) asFlag(chosen C) Option {
	o := r.describe(chosen)
	if r.flagValues != nil {
		o.Values = r.flagValues()
	}
	return o
}

func (r *row[C]) forMainScreen(chosen C) (Option, bool) {
	o := r.describe(chosen)
	if r.about != nil {
		o.Note = r.about(r.field(&chosen).get())
	}
	offered := r.main != nil && r.main(chosen, &o)
	return o, offered
}
