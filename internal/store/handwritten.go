package store

import (
	"errors"
	"fmt"
)

// PartlyRead is the error that a Decode returns beside a value that lacks part
// of the file. Each fault names its line, and ends the sentence "In NAME, ...".
// Without faults it is nil.
func PartlyRead(faults ...error) error {
	if len(faults) == 0 {
		return nil
	}
	return partlyRead(faults)
}

// IsPartlyRead reports whether the value that a Decode returned with an error can be used.
func IsPartlyRead(err error) bool {
	_, partly := errors.AsType[partlyRead](err)
	return partly
}

type partlyRead []error

func (p partlyRead) Error() string { return p[0].Error() }

// mostFaultNotices is how many of a file's faults get a notice each.
const mostFaultNotices = 5

// readWhatRemains names the faults of a HandWritten file. It returns what was read of it, or else its last good copy.
func (f File[T]) readWhatRemains(s *Store, read T, damaged *damageError) (value T, found bool) {
	if faults, partly := errors.AsType[partlyRead](damaged); partly {
		for _, fault := range faults[:min(len(faults), mostFaultNotices)] {
			s.Notify(fmt.Sprintf("In %s, %v.", f.Name, fault))
		}
		if len(faults) > mostFaultNotices {
			s.Notify(fmt.Sprintf("%s has %d faults in all.", f.Name, len(faults)))
		}
		return read, true
	}
	notice := fmt.Sprintf("Could not read %s, so it is left as it is: %v.", f.Name, damaged)
	spare, err := f.read(s, f.backup())
	if err != nil {
		s.Notify(notice)
		return none[T]()
	}
	s.Notify(notice + " The last good copy is in use.")
	return spare, true
}

// keepFaultyText copies a HandWritten file aside before it goes, if there is anything in it that could not be read.
func (f File[T]) keepFaultyText(s *Store) error {
	if !f.HandWritten {
		return nil
	}
	_, err := f.read(s, f.Name)
	damaged, isDamaged := errors.AsType[*damageError](err)
	if !isDamaged {
		return nil
	}
	aside, err := f.setAside(s, damaged.data)
	if err != nil {
		return err
	}
	s.Notify(fmt.Sprintf("Not all of %s could be read, so its old text is kept as %s.", f.Name, aside))
	return nil
}
