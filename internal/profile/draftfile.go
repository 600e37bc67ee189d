package profile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/store"
)

const draftFolder = "drafts"

// A draft is an editor's unsaved work. It is not in the pack format, which
// cannot hold a block that is not yet playable.
type draft struct {
	// PackID is empty in a draft of a file. The first release wrote none of this group of fields.
	PackID string `json:"pack,omitempty"`
	Origin origin `json:"origin,omitempty"`
	// Writer is the same for all the drafts of one Edit, and Stamp is different for each.
	Writer string    `json:"writer,omitempty"`
	Stamp  string    `json:"stamp,omitempty"`
	Time   time.Time `json:"time,omitzero"`

	Title  string       `json:"title"`
	Author string       `json:"author"`
	Header []string     `json:"header,omitempty"`
	Footer []string     `json:"footer,omitempty"`
	Blocks []draftBlock `json:"blocks"`
	Orders []draftOrder `json:"orders,omitempty"`

	// base, if set, makes the draft's file hold only how its blocks and orders differ from that.
	base *draftBase
}

type draftBlock struct {
	Name     string   `json:"name,omitempty"`
	Solid    uint16   `json:"solid"`
	Comments []string `json:"comments,omitempty"`
}

// A draftOrder may be unfinished, with full blocks or an empty kit.
type draftOrder struct {
	Name     string           `json:"name,omitempty"`
	Solids   []conveyor.Block `json:"solids"`
	Kit      conveyor.Kit     `json:"kit"`
	Comments []string         `json:"comments,omitempty"`
}

// check refuses what no editor could have made.
func (o draftOrder) check() error {
	if len(o.Solids) == 0 || len(o.Solids) > conveyor.MaxOrderBlocks {
		return fmt.Errorf("it has %d blocks", len(o.Solids))
	}
	if o.Kit == (conveyor.Kit{}) {
		return nil
	}
	const playable conveyor.Block = 0x8FFF
	return conveyor.Order{Blocks: []conveyor.Block{playable}, Kit: o.Kit}.Check()
}

func (d *draft) isEmpty() bool { return len(d.Blocks) == 0 && len(d.Orders) == 0 }

func (d *draft) checkOrders() error {
	for i, o := range d.Orders {
		err := o.check()
		if err != nil {
			return fmt.Errorf("order %d: %w", i+1, err)
		}
	}
	return nil
}

func (d *draft) setPack(pack conveyor.Pack) {
	d.Title = pack.Title
	d.Author = pack.Author
	d.Header = pack.Header
	d.Footer = pack.Footer
	d.Blocks = make([]draftBlock, len(pack.Entries))
	for i, entry := range pack.Entries {
		d.Blocks[i] = draftBlock{Name: entry.Name, Solid: uint16(entry.Block), Comments: entry.Comments}
	}
	d.Orders = make([]draftOrder, len(pack.Orders))
	for i, order := range pack.Orders {
		d.Orders[i] = draftOrder{Name: order.Name, Solids: order.Blocks, Kit: order.Kit, Comments: order.Comments}
	}
}

func (d *draft) pack() conveyor.Pack {
	pack := conveyor.Pack{
		Title: plaintext.Name(d.Title), Author: plaintext.Name(d.Author), Header: d.Header, Footer: d.Footer,
	}
	for _, b := range d.Blocks {
		entry := conveyor.Entry{Name: plaintext.Name(b.Name), Block: conveyor.Block(b.Solid), Comments: b.Comments}
		pack.Entries = append(pack.Entries, entry)
	}
	for _, o := range d.Orders {
		order := conveyor.Order{Name: plaintext.Name(o.Name), Blocks: o.Solids, Kit: o.Kit, Comments: o.Comments}
		pack.Orders = append(pack.Orders, order)
	}
	return pack
}

// wholeDraftText returns a draft's text with its parts and its base in it.
func (p *Profile) wholeDraftText(name string) ([]byte, error) {
	file := p.draftFile(name)
	// This is asked first, since another copy of the game may fold the parts away just after the text is read.
	hasParts := file.HasParts(p.Store)
	text, err := p.Store.Files.Read(name, file.Limit)
	if hasParts || bytes.Contains(text, []byte(baseKey)) {
		if d, found := file.Peek(p.Store); found {
			return file.Encode(d)
		}
	}
	return text, err
}

func (p *Profile) draftFile(name string) store.File[draft] {
	file := jsonFile[draft](name)
	file.Changes = draftChanges
	file.Encode = encodeDraft
	file.Decode = func(data []byte, notify func(string)) (draft, error) {
		d, err := p.decodeDraft(data, notify)
		if d.Stamp == "" {
			// A draft from the first release has only its name to be known by.
			d.Stamp = name
			d.Writer = name
		}
		return d, cmp.Or(err, d.checkOrders())
	}
	return file
}

// draftStem starts the names of the drafts of something: a pack's ID, or a file's full path.
func draftStem(of string) string {
	return fmt.Sprintf("%s/%016x", draftFolder, uint64(rng.New(of)))
}

// draftNames lists the drafts whose names have a stem.
func (p *Profile) draftNames(stem string) (names []string) {
	// A folder that cannot be listed cannot be written either, and that gets the notice.
	entries, _ := p.Store.Files.List(draftFolder)
	for _, entry := range entries {
		name := draftFolder + "/" + entry.Name
		if strings.HasPrefix(name, stem) && strings.HasSuffix(name, ".json") {
			names = append(names, name)
		}
	}
	return names
}

// freeDraftName returns STEM.json if no draft has that name, or else a name with a number.
func (p *Profile) freeDraftName(stem string) string {
	taken := p.draftNames(stem)
	name := stem + ".json"
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprintf("%s-%d.json", stem, n)
	}
	return name
}

// A claim says which drafts an Edit may replace or delete: those that it wrote,
// and those that it took over, for as long as nobody has added to them.
type claim struct {
	stem   string
	writer string
	taken  []string
}

func (c claim) covers(d draft) bool {
	return d.Writer == c.writer || slices.Contains(c.taken, d.Stamp)
}

// claimedDrafts lists, within a Job, the drafts that a claim covers.
func (p *Profile) claimedDrafts(c claim) (names []string) {
	for _, name := range p.draftNames(c.stem) {
		// One that cannot be read is not known to be ours, and is left alone.
		d, found, err := p.draftFile(name).Load(p.Store)
		if err == nil && found && c.covers(d) {
			names = append(names, name)
		}
	}
	return names
}

// keepWork makes sure that some work is on disk as a draft, within a Job.
func (p *Profile) keepWork(c claim, work keptWork) error {
	last, found := p.draftJournal.Last(p.Store)
	goesOn := found && last.Writer == c.writer
	lacksBase := goesOn && p.lacksBase(last)
	d := work.draft
	if goesOn && !lacksBase && last.Stamp == d.Stamp || !goesOn && p.draftIsOnDisk(c.stem, d.Stamp) {
		return nil
	}
	d.setPack(work.pack)
	if goesOn && !lacksBase {
		d.base = last.base
		return p.draftJournal.Add(p.Store, d)
	}

	defer p.removeUnusedBases()
	d.base = p.makeBase(d, work.file)
	if goesOn {
		return p.draftJournal.Restart(p.Store, d)
	}
	return p.writeDraft(c, d)
}

// foldDraft writes the last draft with all its blocks and no parts, within a Job.
func (p *Profile) foldDraft() error {
	last, found := p.draftJournal.Last(p.Store)
	if !found || last.base == nil {
		return p.draftJournal.Fold(p.Store)
	}
	defer p.removeUnusedBases()
	last.base = nil
	return p.draftJournal.Restart(p.Store, last)
}

// draftNeedsFolding reports whether foldDraft has work to do. It needs no lock.
func (p *Profile) draftNeedsFolding() bool {
	last, found := p.draftJournal.Last(p.Store)
	return found && (last.base != nil || p.draftJournal.HasParts())
}

// writeDraft puts a draft in the place of the claimed ones, or else beside the others, within a Job.
func (p *Profile) writeDraft(c claim, d draft) error {
	names := p.claimedDrafts(c)
	if len(names) == 0 {
		return p.draftJournal.Start(p.Store, p.draftFile(p.freeDraftName(c.stem)), d)
	}
	if err := p.draftJournal.Start(p.Store, p.draftFile(names[0]), d); err != nil {
		return err
	}
	return p.removeDrafts(names[1:])
}

func (p *Profile) removeDrafts(names []string) error {
	defer p.removeUnusedBases()
	for _, name := range names {
		if err := p.draftFile(name).Remove(p.Store); err != nil {
			return err
		}
	}
	return nil
}

// draftIsOnDisk looks for a draft's stamp, which is much quicker than decoding a big draft.
func (p *Profile) draftIsOnDisk(stem, stamp string) bool {
	return slices.ContainsFunc(p.draftNames(stem), func(name string) bool {
		text, err := p.Store.Files.Read(name, p.draftFile(name).Limit)
		return err == nil && bytes.Contains(text, []byte(stamp))
	})
}
