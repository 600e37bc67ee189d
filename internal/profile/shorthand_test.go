package profile

import "github.com/conveyor/conveyor/conveyor"

// These let a test that is not about editing do each thing in one step.

// SaveDraft keeps a pack as unsaved work, in the place of the newest draft.
func (p *Profile) SaveDraft(id string, pack conveyor.Pack) {
	edit, _ := p.EditPack(id)
	edit.Keep(pack)
}

// Draft returns the newest draft of a pack.
func (p *Profile) Draft(id string) (pack conveyor.Pack, found bool) {
	drafts := p.readDrafts(p.draftNames(draftStem(id)))
	if len(drafts) == 0 {
		return pack, false
	}
	return drafts[0].pack(), true
}

// SaveInPlace writes a pack to a file, as work that grew from a known pack.
func (p *Profile) SaveInPlace(path string, known, pack conveyor.Pack) error {
	text, err := known.Format()
	if err != nil {
		return err
	}
	_, err = writeInPlace(path, origin{versionOf(text)}, pack)
	return err
}
