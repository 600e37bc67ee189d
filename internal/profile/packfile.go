package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

func packFile(id string) store.File[conveyor.Pack] {
	name := packFolder + "/" + id + packExtension
	return store.File[conveyor.Pack]{
		Name: name, Limit: conveyor.MaxPackBytes, HandWritten: true,
		Decode: func(data []byte, notify func(string)) (conveyor.Pack, error) {
			pack, faults, err := conveyor.SalvagePack(bytes.NewReader(data))
			if errors.Is(err, conveyor.ErrNewerFormat) {
				return pack, store.ErrNewer
			}
			if err != nil {
				return pack, err
			}
			var skipped, warnings []error
			for _, fault := range faults {
				if fault.Skipped() {
					skipped = append(skipped, fault)
				} else {
					warnings = append(warnings, fault)
				}
			}
			if len(warnings) > 0 {
				notify(fmt.Sprintf("In %s, %v.", name, warnings[0]))
			}
			return pack, store.PartlyRead(skipped...)
		},
		Encode: conveyor.Pack.Format,
	}
}

// packText returns the text of a pack's file, which is empty if there is none.
func (p *Profile) packText(id string) ([]byte, error) {
	file := packFile(id)
	text, err := p.Store.Files.Read(file.Name, file.Limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return text, err
}

// writePack saves a pack within a Job. A version that it did not grow from is
// kept as a pack of its own, under a title that is not in use, and the notice says where.
func (p *Profile) writePack(id string, from origin, pack conveyor.Pack) (notice string, err error) {
	text, err := pack.Format()
	if err != nil {
		return "", err
	}
	file := packFile(id)
	if _, _, err := file.Load(p.Store); err != nil {
		return "", err
	}
	// The store itself keeps a text that is too long or has a fault, and says where.
	old, _ := p.packText(id)
	if !from.wouldLose(old, text) || !readsWhole(old) {
		return "", file.Write(p.Store, pack)
	}

	kept, err := withFreeTitle(old, append(p.storedTitles(id), pack.Title))
	if err != nil {
		return "", err
	}
	aside := packFile(p.freeName(packFolder, id+" changed elsewhere", packExtension)).Name
	if err := p.Store.Files.Write(aside, kept); err != nil {
		return "", err
	}
	if err := file.Write(p.Store, pack); err != nil {
		// The old version is still in place, and another try must not make a second copy.
		return "", errors.Join(err, p.Store.Files.Remove(aside))
	}
	return from.keptNotice(aside), nil
}

func readsWhole(text []byte) bool {
	_, _, err := conveyor.ReadPack(bytes.NewReader(text))
	return err == nil
}
