package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

// This file lets the draft of a big pack hold only how it differs from a base: one version of the pack's text.
// The draft cannot lean on the pack's own file, which anyone may change or delete, so the base is kept apart.

const (
	baseFolder = "bases"
	// smallPackBytes is the size up to which a pack's draft has no base, since a disk writes no less.
	smallPackBytes = 4096
	// baseKey is in the text of a draft that has a base, and in no other. It comes within baseKeyWithin bytes.
	baseKey       = `"base": `
	baseKeyWithin = 256
)

// A draftBase is what a base holds.
type draftBase struct {
	version version
	// file is the pack's path, if it is saved in place.
	file   string
	blocks []draftBlock
	orders []draftOrder
}

// A storedDraft is a draft as its file has it. With a Base, it has splices in the place of its blocks and orders.
type storedDraft struct {
	Base version `json:"base,omitempty"`
	draft
	File         string               `json:"file,omitempty"`
	BlockSplices []splice[draftBlock] `json:"block_splices,omitempty"`
	OrderSplices []splice[draftOrder] `json:"order_splices,omitempty"`
}

func baseName(v version) string { return baseFolder + "/" + string(v) + packExtension }

func parseBase(text []byte, file string) (*draftBase, error) {
	pack, _, err := conveyor.ReadPack(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	var d draft
	d.setPack(pack)
	return &draftBase{version: versionOf(text), file: file, blocks: d.Blocks, orders: d.Orders}, nil
}

func encodeDraft(d draft) ([]byte, error) {
	stored := storedDraft{draft: d}
	if base := d.base; base != nil {
		stored.Base = base.version
		stored.File = base.file
		stored.BlockSplices, _ = splicesBetween(base.blocks, d.Blocks, draftBlock.equals)
		stored.OrderSplices, _ = splicesBetween(base.orders, d.Orders, draftOrder.equals)
		stored.Blocks = nil
		stored.Orders = nil
	}
	return encodeJSON(stored)
}

// decodeDraft returns a draft with all its blocks and no base, so that it can be written anywhere.
func (p *Profile) decodeDraft(data []byte, notify func(string)) (draft, error) {
	stored, err := decodeJSON[storedDraft](data, notify)
	d := stored.draft
	if err != nil || stored.Base == "" {
		return d, err
	}
	if !stored.Base.isWellFormed() {
		return d, errors.New("its base is not a version of a pack")
	}
	text, err := p.baseText(stored.Base, d.PackID, stored.File)
	if err != nil {
		return d, err
	}
	base, err := parseBase(text, stored.File)
	if err != nil {
		return d, err
	}
	if err := checkSplices(len(base.blocks), stored.BlockSplices); err != nil {
		return d, err
	}
	if err := checkSplices(len(base.orders), stored.OrderSplices); err != nil {
		return d, err
	}
	d.Blocks = spliced(base.blocks, stored.BlockSplices)
	d.Orders = spliced(base.orders, stored.OrderSplices)
	return d, nil
}

// baseText returns a version of a pack's text, from its base or else from the pack, which serves as the spare copy.
func (p *Profile) baseText(v version, packID, file string) ([]byte, error) {
	text, err := p.Store.Files.Read(baseName(v), conveyor.MaxPackBytes)
	if err == nil && versionOf(text) == v {
		return text, nil
	}
	if text := p.textNow(packID, file); versionOf(text) == v {
		return text, nil
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s: %s", store.ErrOutOfReach, baseName(v), store.Cause(err).Error())
	}
	return nil, fmt.Errorf("%s is missing or altered, and the pack has changed", baseName(v))
}

// textNow returns what a pack's file holds, which is nothing if it cannot be read.
func (p *Profile) textNow(packID, file string) (text []byte) {
	if validPackID(packID) {
		text, _ = p.packText(packID)
	} else if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
		text, _, _ = readInPlace(file)
	}
	return text
}

// makeBase keeps, within a Job, a version that a draft grew from. Without one, the draft must hold all its blocks.
func (p *Profile) makeBase(d draft, file string) *draftBase {
	for _, v := range slices.Backward(d.Origin) {
		if !v.isWellFormed() {
			continue
		}
		text, err := p.baseText(v, d.PackID, file)
		if err != nil || len(text) <= smallPackBytes {
			continue
		}
		base, err := parseBase(text, file)
		if err == nil && base.isMostOf(d) && p.storeBase(v, d.PackID, text) == nil {
			return base
		}
	}
	return nil
}

func (b *draftBase) isMostOf(d draft) bool {
	_, blocks := splicesBetween(b.blocks, d.Blocks, draftBlock.equals)
	_, orders := splicesBetween(b.orders, d.Orders, draftOrder.equals)
	return 2*(blocks+orders) < len(d.Blocks)+len(d.Orders)
}

// storeBase shares the bytes of the pack's spare copy if it can. Only the game writes that, and never in place.
func (p *Profile) storeBase(v version, packID string, text []byte) error {
	files := p.Store.Files
	holdsText := func(name string) bool {
		held, err := files.Read(name, conveyor.MaxPackBytes)
		return err == nil && bytes.Equal(held, text)
	}
	name := baseName(v)
	if holdsText(name) {
		return nil
	}
	spare := store.SpareOf(packFile(packID).Name)
	if validPackID(packID) && holdsText(spare) && files.Link(spare, name) == nil {
		return nil
	}
	return files.Write(name, text)
}

// lacksBase reports whether a draft's base has been deleted since the draft was written.
func (p *Profile) lacksBase(d draft) bool {
	if d.base == nil {
		return false
	}
	_, err := p.Store.Files.Head(baseName(d.base.version), 0)
	return err != nil
}

// removeUnusedBases works within a Job. A base that stays does no harm, so no error is told.
func (p *Profile) removeUnusedBases() {
	files := p.Store.Files
	bases, _ := files.List(baseFolder)
	if len(bases) == 0 {
		return
	}
	heads, err := p.draftHeads()
	if err != nil {
		return
	}
	for _, entry := range bases {
		v := version(strings.TrimSuffix(entry.Name, packExtension))
		if v.isWellFormed() && !bytes.Contains(heads, fmt.Appendf(nil, "%s%q", baseKey, v)) {
			_ = files.Remove(baseName(v))
		}
	}
}

// draftHeads joins the starts of all drafts, of their spare copies, and of those that are set aside as damaged.
func (p *Profile) draftHeads() (heads []byte, err error) {
	for _, folder := range []string{draftFolder, store.SpareOf(draftFolder)} {
		entries, err := p.Store.Files.List(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			head, err := p.Store.Files.Head(folder+"/"+entry.Name, baseKeyWithin)
			if err != nil {
				return nil, err
			}
			heads = append(heads, head...)
		}
	}
	return heads, nil
}
