package wellview

import (
	"fmt"
	"math"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file places and writes the card of a replay's study.

// stripLine is the height of the strip's first line, which has the title and the keys.
const stripLine = 22

// placeCard finds room beside the well, or else takes a strip from under the game.
func (s *replayStudy) placeCard(area paint.Rect) {
	const leastWidth, leastHeight, widestCard, widestStrip, notesHeight = 116, 100, 290, 560, 46
	v := s.view
	s.room = v.NoticeArea()
	s.room.CutTop(v.headingsHeight() + stripGap)
	s.room.W = min(s.room.W, widestCard)
	s.inStrip = s.room.W < leastWidth || s.room.H < leastHeight
	if !s.inStrip {
		return
	}
	height := stripLine + 2.0*stripGap
	if s.FindsFaults() {
		height += notesHeight
	}
	area.CutBottom(stripGap)
	s.room = area.CutBottom(height).Pad(12, 0).AtMost(widestStrip, height)
	v.Show(s.player.Game, area, nil)
}

// headingsHeight is how much of the room beside the well is taken by the plates at its top.
func (v *View) headingsHeight() float64 {
	const plate = 76
	switch {
	case v.narrow:
		return plate
	case v.Best != "" && !v.keys.Empty():
		return headingHeight + plate
	}
	return headingHeight
}

// A studyNote is a paragraph of the card.
type studyNote struct {
	text  string
	color theme.Color
}

func (s *replayStudy) title() string {
	turn := s.turn
	switch {
	case turn.Number == 0 && s.Done():
		return "No pieces"
	case turn.Number == 0:
		return "Reading: " + wording.Percent(s.Reached(), s.player.Length())
	case turn.Placed.Kind != tetris.None && turn.Placed.Kind != turn.Dealt:
		return fmt.Sprintf("Piece %s: %v (hold)", wording.Number(turn.Number), turn.Placed.Kind)
	}
	return fmt.Sprintf("Piece %s: %v", wording.Number(turn.Number), turn.Dealt)
}

func (s *replayStudy) notes() (notes []studyNote) {
	c := s.view.canvas
	if !s.FindsFaults() || s.turn.Number == 0 {
		return nil
	}
	if s.turn.FaultNumber > 0 {
		notes = append(notes, studyNote{s.faultNote(), c.Bad})
	} else {
		notes = append(notes, studyNote{s.tallyNote(), c.Quiet})
	}
	if s.showsPlaces() && s.choice.Kind != tetris.None {
		notes = append(notes, studyNote{s.choiceNote(), c.Text})
	}
	return notes
}

func (s *replayStudy) faultNote() string {
	name := "Fault " + wording.Number(s.turn.FaultNumber)
	if s.Done() {
		name += " of " + wording.Number(len(s.Faults()))
	}
	spent := fmt.Sprintf("%d presses", s.turn.Fault.Presses)
	if s.turn.Fault.Presses == 1 {
		spent = "1 press"
	}
	way, fewest := fewestInWords(s.turn.Fault)
	return fmt.Sprintf("%s: %s, where %d would do: %s.", name, spent, fewest, way)
}

func (s *replayStudy) tallyNote() string {
	switch {
	case !s.Done():
		return "Looking for faults: " + wording.Percent(s.Reached(), s.player.Length())
	case len(s.Faults()) == 0:
		return "No faults in this game."
	}
	return fmt.Sprintf("No fault here; %s in all.", wording.Number(len(s.Faults())))
}

func (s *replayStudy) choiceNote() string {
	switch {
	case s.choice.Cells == s.turn.Placed.Cells:
		return "The bot agrees."
	case s.choice.Kind != s.turn.Dealt:
		return fmt.Sprintf("Dots: the bot's %v, by a hold.", s.choice.Kind)
	}
	return fmt.Sprintf("Dots: the bot's %v.", s.choice.Kind)
}

func (s *replayStudy) drawCard() {
	if s.inStrip {
		s.drawStrip()
	} else {
		s.drawBeside()
	}
}

// drawStrip has the title and the keys on one line, and the notes under them.
func (s *replayStudy) drawStrip() {
	c := s.view.canvas
	scenery.Plate(c, s.room)
	r := s.room.Pad(10, stripGap)
	line := r.CutTop(stripLine)
	s.drawKeysDown(line.CutRight(min(line.W*0.56, float64(len(s.keys()))*stripLine)))
	line.CutRight(stripGap)
	c.Write(line, s.title(), c.Strong(min(15, line.W/9)))
	r.CutTop(2)
	notes := s.notes()
	size, _ := s.fit(notes, r)
	s.drawNotes(r, notes, size)
}

// drawBeside grows upwards from the keys, so that they hold still while the notes change.
func (s *replayStudy) drawBeside() {
	c := s.view.canvas
	padding := min(14, s.room.W/22)
	r := s.room.Inset(padding)
	keys := r.CutBottom(min(32, r.W/float64(len(s.keys()))))
	r.CutBottom(padding / 2)
	title := c.Strong(min(18, r.W/10))
	r.CutTop(title.LineHeight())
	notes := s.notes()
	size, height := s.fit(notes, r)

	words := r.CutBottom(height)
	heading := paint.Rect{X: r.X, Y: words.Y - title.LineHeight(), W: r.W, H: title.LineHeight()}
	plate := s.room
	plate.CutTop(heading.Y - padding - plate.Y)
	scenery.Plate(c, plate)
	c.Write(heading, s.title(), title)
	s.drawNotes(words, notes, size)
	s.drawKeysDown(keys)
}

// fit returns the largest size of text at which the notes fit an area, and their height then.
func (s *replayStudy) fit(notes []studyNote, r paint.Rect) (size, height float64) {
	const largest, smallest = 15, 8
	c := s.view.canvas
	for size = min(largest, math.Floor(8+r.W/32)); ; size-- {
		height = 0
		for _, note := range notes {
			height += c.ParagraphHeight(note.text, c.Strong(size), r.W)
		}
		if height <= r.H || size <= smallest {
			return size, height
		}
	}
}

func (s *replayStudy) drawNotes(r paint.Rect, notes []studyNote, size float64) {
	c := s.view.canvas
	for _, note := range notes {
		style := c.Strong(size).In(note.color)
		c.Paragraph(r.CutTop(c.ParagraphHeight(note.text, style, r.W)), note.text, style)
	}
}
