package editor

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const exampleCodes = "8D73 F9BF"

// importing is the dialog that takes share codes or a whole pack.
type importing struct {
	*packs
	dialog *screen.Dialog
	typed  string
	// shown is the first blocks that the typed codes stand for.
	shown []conveyor.Block
}

func (p *packs) askToImport() {
	i := &importing{packs: p}
	i.dialog = p.stage.ShowDialog("Import a pack", i.rows)
	i.preview("")
}

// preview keeps the blocks as they were while the text cannot be read, as it cannot in the middle of a code.
func (i *importing) preview(text string) {
	const most = 4
	i.dialog.Mood = scenery.Watchful
	pack, _, err := codes.ReadBlocks(cmp.Or(text, exampleCodes))
	if err != nil {
		return
	}
	i.shown = firstBlocks(pack.Entries, pack.Orders, most)
	if text != "" {
		i.dialog.Mood = scenery.Pleased
	}
}

func (i *importing) take(text string) { i.desk.Recognize([]byte(text), i.takeRead) }

func (i *importing) takeRead(given codes.Content) {
	pack, warnings, err := given.AsBlocks()
	if err != nil {
		i.dialog.Mood = scenery.Wincing
		i.editor.complain(fmt.Sprintf("Could not import that: %v.", err))
		return
	}
	i.stage.Withdraw(i.editor.complaint)
	i.stage.Leave(i.dialog)
	i.editor.workshop.Import(pack, warnings)
}

func (i *importing) rows() []widget.Row {
	submit := func() { i.take(i.typed) }
	ways := widget.Row{widget.Button{ID: "paste", Label: "Paste", Do: func() { i.desk.Paste(i.take) }}}
	if host.InBrowser {
		choose := widget.Button{ID: "choose-a-file", Label: "Choose a file", Do: i.desk.Host.PickFile}
		ways = append(ways, i.stage.Closing(choose))
	}
	return slices.Concat(i.heading(), []widget.Row{
		{widget.Field{
			ID: "share-codes", Label: "Share codes", Value: i.typed, Placeholder: exampleCodes, Limit: 5000,
			Change: i.preview, Set: func(text string) { i.typed = text }, Enter: submit, Pasted: i.take,
		}},
		ways,
		{widget.Button{ID: "import-codes", Label: "Import codes", Primary: true, Do: submit}, i.stage.Cancel()},
	})
}

// heading says what to do, with the blocks if the window is high enough.
func (i *importing) heading() []widget.Row {
	c := i.stage.Canvas
	dropping := i.stage.UnlessTouch(" You can also drop a file on the window.")
	advice := i.stage.Note("Type share codes, or paste codes or a whole pack." + dropping)
	if c.Area.Short() {
		return widget.Column(advice)
	}
	return widget.Column(advice, widget.Picture{Height: 104, Draw: i.drawBlocks})
}

func (i *importing) drawBlocks(r paint.Rect) {
	c := i.stage.Canvas
	scenery.Blueprint(c, r)
	row := r.Inset(16).AtMost(float64(len(i.shown))*r.H*0.85, r.H)
	for n, block := range i.shown {
		place := row.Column(n, len(i.shown), widget.Gap)
		scenery.Thumbnail(c, scenery.GridIn(c, place), block, nil, scenery.NoEdge)
	}
}
