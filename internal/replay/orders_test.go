package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
)

const ordersHead = conveyorHead + "mode: orders\n"

func TestWrittenOrder(t *testing.T) {
	const input = `input:
1 place 1 single 0 1,0 // not in the kit
1 place 1 pair 0 1,0
1 lift 1 2,0
1 place 1 bar 0 1,0
1 place 2 pair 0 1,1
`
	for _, header := range []string{
		"order: Two\nkit: bar, pair\ncodes: 8FFF F9FF\n",
		"ORDER:\ncodes: 8FFF\ncodes: f9ff\nkit: 1x Pair + a bar\n",
		"kit: bar, 1\npair\ncodes: 8FFF\nF9FF\n",
		"blocks: 8FFF F9FF\nkit: bar pair\n",
	} {
		report := checkConveyor(t, ordersHead+header+input)
		want(t, header, fmt.Sprint(report.Reason, " ", report.Judged, report.Refused), "goal [1 1] 1")
	}
}

func TestOrdersKeepTheirNames(t *testing.T) {
	const orders = "order: Left // \"right\"\nkit: bar\ncodes: 8FFF\norder:\nkit: 2 pair\ncodes: F9FF F9FF\n"
	text := string(read(t, ordersHead+orders+"input:\n").Format())
	want(t, "text", text, conveyorHead+"revision: 1\nmode: orders\n"+orders+"input:\n")
}

// solving returns the input lines that fill the first order of a game.
func solving(order conveyor.Order) (input string) {
	for block, parts := range order.Solve().Solution {
		for _, p := range parts {
			turns := p.Part.TopLeft.Quarters()
			input += fmt.Sprintf("1 place %d %v %d %d,%d\n", block+1, p.Part.Shape, turns, p.At.X, p.At.Y)
		}
	}
	return input
}

func TestWrittenDailyOrder(t *testing.T) {
	order, err := conveyor.GenerateDailyOrder("2026-12-25")
	want(t, "error", err, nil)
	report := checkConveyor(t, conveyorHead+"mode: daily-order\nseed: 2026-12-25\ninput:\n"+solving(order))
	want(t, "report", fmt.Sprint(report.Reason, " ", report.Ticks), fmt.Sprint("goal ", order.Kit.Parts()))
}

func TestOrdersWithNoneGivenAreTheCampaign(t *testing.T) {
	config, _, _ := match.ConveyorConfig(read(t, ordersHead+"input:\n").Setup)
	want(t, "orders", len(config.Orders), 96)
	report := checkConveyor(t, ordersHead+"input:\n"+solving(config.Orders[0]))
	want(t, "next block", report.Belt[0], config.Orders[1].Blocks[0].Code())
}

func wantErrors(t *testing.T, messages map[string]string) {
	t.Helper()
	for text, message := range messages {
		_, err := codes.ReadReplay(strings.NewReader(text))
		if err == nil || !strings.HasPrefix(err.Error(), message) {
			t.Errorf("%q gave %v, want %q", text, err, message)
		}
	}
}

func TestBadOrdersNameTheLine(t *testing.T) {
	const daily = conveyorHead + "mode: daily-order\n"
	wantErrors(t, map[string]string{
		ordersHead + "kit: 2 blob\ninput:":                         `line 4: "blob" is not a part`,
		ordersHead + "kit: 25 single\ninput:":                      "line 4: the kit is over the limit of 24 parts",
		ordersHead + "kit: bar\nkit: tee\ninput:":                  "line 5: the order has a kit already",
		ordersHead + "codes: 8FFF 8FFF 8FFF 8FFF\ninput:":          "line 4: the order has 4 blocks",
		ordersHead + "codes: 8FF\ninput:":                          `line 4: codes: "8FF" is not a share code`,
		ordersHead + "order: A\nkit: bar\ninput:":                  "line 4: the order has no block; each needs lines",
		ordersHead + "blocks: 8FFF\ninput:":                        "line 5: the order has no kit",
		ordersHead + "codes: 8FFF\norder: B\ninput:":               "line 5: above this line, the order has no kit",
		ordersHead + "kit: bar\ncodes: 8FFF\nblocks: 8FFF\ninput:": "line 6: give each order's blocks",
		ordersHead + "pack: mine\ninput:":                          `line 4: pack "mine" is not built in`,
		ordersHead + "pack: starter\ninput:":                       "line 4: there are no orders to play",
		ordersHead + "pool: 8FFF\ninput:":                          `line 4: the mode orders has no "pool" key`,
		conveyorHead + "pack: orders\ninput:":                      "line 3: there are no blocks",
		conveyorHead + "kit: bar\nblocks: 8FFF\ninput:":            `line 3: the mode arcade has no "kit" key`,
		conveyorHead + "kit: bar\nmode: order\ninput:":             `line 4: mode "order" is not valid`,
		daily + "input:":                                           "line 4: the seed of a daily order is its date",
		daily + "seed: 2026-02-30\ninput:":                         "line 4: the seed of a daily order is its date",
		daily + "seed: 2026-02-03\nblocks: 8FFF\ninput:":           `line 5: the mode daily-order has no "blocks"`,
	})
}

func TestAReplayOfOrdersIsNeverTakenForAPack(t *testing.T) {
	const orders = "order: A\nkit: bar\ncodes: 8FFF\n"
	want(t, "a good replay", codes.Recognize(ordersHead+orders+"input:\n60\n").Meaning, codes.Game)
	want(t, "a faulty replay", codes.Recognize(ordersHead+orders+"input:\n1 jump\n").Meaning, codes.Game)
	want(t, "a pack", codes.Recognize(orders).Meaning, codes.Blocks)
}
