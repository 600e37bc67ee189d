package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
)

const contractHead = conveyorHead + "mode: contract\nseed: 7\n"

func TestWrittenContract(t *testing.T) {
	const header = contractHead + "blocks: 8D73 8FFF F9FF\ndeal: tee bar single, corner tee\ndeal: bar pair\ninput:\n"
	start := checkConveyor(t, header)
	want(t, "at the start", fmt.Sprint(start.Bin, start.Next, start.Offers, start.Holes, start.Batches),
		"[tee bar single] [corner tee] [] [728C 7000 0600] 0")

	report := checkConveyor(t, header+`1 place 1 tee 0 1,0
1 SCRAP Single
600              // the belt stands still
1 scrap rod      // not in the bin
1 lift 1 1,0     // there is no lifting
1 take 1         // nothing is on offer
`)
	want(t, "after two moves", fmt.Sprint(report.Bin, report.Next, report.Holes, report.Refused),
		"[corner bar tee] [bar pair] [008C 7000 0600] 3")
	want(t, "moves left", report.Moves, start.Moves-2)
}

// playOn adds a line at a time to a replay, as a program that reads only the report would, until next gives none.
func playOn(t *testing.T, text string, next func(match.ConveyorReport) string) match.ConveyorReport {
	t.Helper()
	for {
		report := checkConveyor(t, text)
		line := next(report)
		if report.Over || line == "" {
			return report
		}
		want(t, "refused", report.Refused, 0)
		if t.Failed() {
			t.Fatalf("in\n%s", text)
		}
		text += line + "\n"
	}
}

func TestScrappingEverythingMissesTheQuota(t *testing.T) {
	scrap := func(r match.ConveyorReport) string { return "1 scrap " + r.Bin[0] }
	report := playOn(t, contractHead+"input:\n", scrap)
	want(t, "reason", report.Reason, "quota")
	want(t, "batches", report.Batches, 0)
}

func TestFillingEveryBlockWinsTheContract(t *testing.T) {
	blocks := conveyor.ContractBatches() * conveyor.BlocksPerBatch()
	text := contractHead + "blocks:" + strings.Repeat(" 7FFF", blocks) + "\n"
	text += "deal:" + strings.Repeat(" single", 2*blocks) + "\ninput:\n"
	takes := 0
	report := playOn(t, text, func(r match.ConveyorReport) string {
		if len(r.Offers) > 0 {
			takes++
			want(t, "offers and batches", fmt.Sprint(len(r.Offers), r.Batches), fmt.Sprint(3, takes))
			return "1 take 3"
		}
		for place, holes := range r.Holes {
			if holes != "0000" {
				return fmt.Sprintf("1 place %d single 0 0,0", len(r.Judged)+place+1)
			}
		}
		return ""
	})
	want(t, "reason, batches and tools", fmt.Sprint(report.Reason, " ", report.Batches, takes), "goal 8 7")
}

func TestBadContractsNameTheLine(t *testing.T) {
	wantErrors(t, map[string]string{
		contractHead + "grade: 6\ninput:":               "line 5: grade 6 is not valid; choose from 1 to 5",
		contractHead + "grade: 0\ninput:":               "line 5: grade 0 is not valid",
		contractHead + "deal: bar blob\ninput:":         `line 5: deal: "blob" is not a part`,
		contractHead + "input:\n1 scrap":                `line 6: the move is "scrap PART"`,
		contractHead + "input:\n1 scrap 2":              `line 6: "2" is not a part`,
		contractHead + "input:\n1 take":                 `line 6: the move is "take N"`,
		contractHead + "input:\n1 take saw":             `line 6: the move is "take N"`,
		contractHead + "input:\ntake 1":                 "line 6: an input line starts with a number",
		contractHead + "input:\nscrap bar":              "line 6: an input line starts with a number",
		contractHead + "input:\n1 scrap bar take 1":     "line 6: a line may hold only one move",
		contractHead + "input:\n1 hint":                 "line 6: this mode has no hint",
		conveyorHead + "input:\n1 scrap bar":            "line 4: this mode has no scrap",
		conveyorHead + "mode: contract\npool:\ninput:":  `line 4: the mode contract has no "pool" key`,
		conveyorHead + "deal: bar\ninput:":              `line 3: the mode arcade has no "deal" key`,
		conveyorHead + "mode: orders\ninput:\n1 take 1": "line 5: this mode has no take",
	})
}

func TestTalkThatStartsLikeAMoveIsTalk(t *testing.T) {
	for _, talk := range []string{"Take a look!", "take care", "Take 5 minutes to watch it", "Scrap that, I won"} {
		for _, head := range []string{tetrisHead, contractHead} {
			r := read(t, head+"input:\n60\n"+talk)
			want(t, "warnings of "+talk, len(r.Warnings), 1)
		}
	}
}
