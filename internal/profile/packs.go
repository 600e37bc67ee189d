package profile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
)

// The IDs of the easiest pack and of the puzzles.
const (
	StarterPack = "starter"
	PuzzlePack  = "puzzles"
)

const (
	packFolder    = "packs"
	packExtension = ".blocks"
	// chosenPackKey is the setting that holds the ID of the pack on the belt.
	chosenPackKey = "pack"
)

// A later release must give a new built-in pack an ID with a dot in it, which
// NewPackID never makes, or it would take a player's pack for a copy of it.
var builtInPacks = []string{StarterPack, "workshop", "foundry", PuzzlePack}

// A Pack is a built-in pack or one of the player's. Nothing changes one once it is made.
type Pack struct {
	conveyor.Pack
	// ID is its file's name without the extension. A borrowed pack has none.
	ID string
	// Own means that it comes from the player's folder: with BuiltIn, a changed copy.
	BuiltIn, Own bool
}

// Name returns the title, or else the ID.
func (p *Pack) Name() string { return cmp.Or(p.Title, plaintext.Name(p.ID)) }

// SuitsTheBelt is false for a pack that has only orders.
func (p *Pack) SuitsTheBelt() bool { return len(p.Entries) > 0 }

func ownPack(id string, pack conveyor.Pack) *Pack {
	own := &Pack{Pack: pack, ID: id, BuiltIn: slices.Contains(builtInPacks, id), Own: true}
	if own.BuiltIn && !own.SuitsTheBelt() {
		// The game counts on these packs for blocks, so a copy that was rewritten as orders keeps the shipped ones.
		own.Entries = Original(id).Entries
	}
	return own
}

// packWithNoFile returns the pack that an ID has when the player has no file of that name, or nil.
// The campaign is not among them, so the player may have a pack with its name.
func packWithNoFile(id string) *Pack {
	if !slices.Contains(builtInPacks, id) {
		return nil
	}
	return Original(id)
}

// Original returns a built-in pack as it ships, or nil for any other ID.
func Original(id string) *Pack {
	file, err := assets.Files().Open(packFolder + "/" + id + packExtension)
	if err != nil {
		return nil
	}
	pack, _, err := conveyor.ReadPack(file)
	if err != nil {
		return nil
	}
	return &Pack{Pack: pack, ID: id, BuiltIn: true}
}

func validPackID(id string) bool { return id != "" && !strings.ContainsAny(id, `/\`) }

// Pack returns a pack by ID, the player's copy first, or nil.
func (p *Profile) Pack(id string) *Pack {
	if !validPackID(id) {
		return nil
	}
	return p.cachedPack(id).pack
}

// ChosenPack returns the pack that is on the belt or, for Mixed, the first of its packs.
func (p *Profile) ChosenPack() *Pack {
	if p.MixedIsChosen() {
		return p.Pack(StarterPack)
	}
	pack := p.Pack(p.Settings.Get().Conveyor[chosenPackKey])
	if pack != nil && pack.SuitsTheBelt() {
		return pack
	}
	return p.Pack(StarterPack)
}

// ChoosePack puts a pack, or MixedPack, on the belt.
func (p *Profile) ChoosePack(id string) {
	p.Settings.Update(func(s *Settings) { s.Conveyor[chosenPackKey] = id })
}

// packIDs lists the built-in packs and then the player's own, without reading any. One may turn out not to open.
func (p *Profile) packIDs() []string {
	entries, err := p.Store.Files.List(packFolder)
	if err != nil {
		p.Store.Notify(fmt.Sprintf("Could not list your packs: %v.", store.Cause(err)))
	}
	own := slices.Collect(maps.Keys(p.cache.packs))
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name, packExtension); ok {
			own = append(own, id)
		}
	}
	own = slices.DeleteFunc(own, func(id string) bool { return slices.Contains(builtInPacks, id) })
	slices.Sort(own)
	return slices.Concat(builtInPacks, slices.Compact(own))
}

// Packs returns the built-in packs, and then the player's own by ID.
func (p *Profile) Packs() (packs []*Pack) {
	p.cache.listed = true
	for _, id := range p.packIDs() {
		if pack := p.Pack(id); pack != nil {
			packs = append(packs, pack)
		}
	}
	return packs
}

// NewPackID returns an unused ID that resembles a title.
func (p *Profile) NewPackID(title string) string {
	taken := slices.AppendSeq(slices.Clone(builtInPacks), maps.Keys(p.cache.packs))
	for _, pack := range p.packsLeftAsDrafts() {
		taken = append(taken, pack.ID)
	}
	return p.freeName(packFolder, title, packExtension, taken...)
}

// TitleUnlike numbers a title, if it is among some others in any case.
func TitleUnlike(title string, taken []string) string {
	free := title
	clashes := func(other string) bool { return strings.EqualFold(other, free) }
	for n := 2; slices.ContainsFunc(taken, clashes); n++ {
		free = withNumber(title, n)
	}
	return free
}

// withNumber puts a number after a title, which it shortens if there is no room.
func withNumber(title string, n int) string {
	runes := []rune(title)
	number := fmt.Sprint(" ", n)
	kept := min(len(runes), plaintext.MaxName-len(number))
	return string(runes[:kept]) + number
}

// SavePack keeps a pack, and calls done from the Store's Poll. It can be played
// in this run of the game even if the disk refuses it.
func (p *Profile) SavePack(id string, pack conveyor.Pack, done func(error)) {
	measure := sync.OnceValue(func() textMeasure {
		// A pack with no text is refused, with the reason, when it is written.
		text, _ := pack.Format()
		return textMeasure{versionOf(text), len(text)}
	})
	from := p.cachedPack(id).origin()
	saved := &cachedPack{pack: ownPack(id, pack), measure: measure, replaces: from}
	p.changePackFile(id, saved, store.Job{What: "save the pack", Done: done, Run: func() error {
		// The game's goroutine then finds the measure ready.
		measure()
		notice, err := p.writePack(id, from, pack)
		if notice != "" {
			p.Store.Notify(notice)
		}
		return err
	}})
}

// changePackFile changes a pack in memory at once, and queues the job that changes its file.
func (p *Profile) changePackFile(id string, result *cachedPack, job store.Job) {
	result.unsaved.Store(true)
	p.cache.packs[id] = result
	change := job.Run
	job.Run = func() error {
		err := change()
		result.unsaved.Store(err != nil)
		return err
	}
	p.Store.Go(job)
}

// RenamePack gives a pack and its drafts a title, and calls done as SavePack does.
func (p *Profile) RenamePack(id, title string, done func(error)) {
	before := p.cachedPack(id)
	if before.pack != nil {
		renamed := before.pack.Pack
		renamed.Title = title
		p.SavePack(id, renamed, done)
	}
	p.retitleDrafts(id, title, before.version(), p.cachedPack(id).version())
}

// DeletePack removes the player's pack or copy, which restores a built-in one. Its drafts stay.
func (p *Profile) DeletePack(id string) {
	deleted := &cachedPack{pack: packWithNoFile(id), measure: measured(nil), replaces: p.cachedPack(id).origin()}
	p.changePackFile(id, deleted, store.Job{What: "delete the pack", Run: func() error {
		return packFile(id).Remove(p.Store)
	}})
}
