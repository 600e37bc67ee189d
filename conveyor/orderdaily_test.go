package conveyor_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

var firstOrderDay = time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)

func dailyOrder(t testing.TB, date string) conveyor.Order {
	t.Helper()
	order, err := conveyor.GenerateDailyOrder(date)
	if err != nil {
		t.Fatal(err)
	}
	return order
}

// orderWeek has the blocks and the range of decoys that the manual gives for each day.
var orderWeek = map[time.Weekday]struct{ blocks, fewest, most int }{
	time.Monday: {2, 2, 4}, time.Tuesday: {2, 5, 9}, time.Wednesday: {3, 10, 13}, time.Thursday: {3, 14, 18},
	time.Friday: {3, 19, 24}, time.Saturday: {3, 25, 32}, time.Sunday: {3, 33, 80},
}

func wantOrderOfItsWeekday(t *testing.T, day time.Time) conveyor.Order {
	t.Helper()
	date := day.Format(time.DateOnly)
	order := dailyOrder(t, date)
	found := solveBothWays(t, order)
	level := orderWeek[day.Weekday()]
	want(t, "the name on "+date, order.Name, date)
	want(t, "solutions on "+date, found.Solutions, 1)
	want(t, "blocks on "+date, len(order.Blocks), level.blocks)
	if found.Decoys < level.fewest || found.Decoys > level.most {
		t.Errorf("decoys on %s: got %d, want %d to %d", date, found.Decoys, level.fewest, level.most)
	}
	for _, b := range order.Blocks {
		wantAtLeast(t, "fills of "+b.Code()+" on "+date, len(plainFills(b.Holes(), order.Kit)), 2)
	}
	return order
}

func TestDailyOrdersHaveOneSolutionAndGrowThroughTheWeek(t *testing.T) {
	dates := map[string]string{}
	for days := range fewerIfShort(1001, 70) {
		order := wantOrderOfItsWeekday(t, firstOrderDay.AddDate(0, 0, days))
		want(t, "an earlier date with the order of "+order.Name, dates[order.ID()], "")
		dates[order.ID()] = order.Name
	}
}

func TestDailyOrderKnowsTheWeekdayInAnyCentury(t *testing.T) {
	for _, year := range []int{1, 4, 1900, 2000, 2100, 2400, 9999} {
		// Day 0 is the last of the month before.
		for _, month := range []time.Month{2, 3, 4, 13} {
			wantOrderOfItsWeekday(t, time.Date(year, month, 0, 0, 0, 0, 0, time.UTC))
		}
	}
}

func TestBadDateIsRefusedWithItsCause(t *testing.T) {
	const spelling = "as in 2026-12-25"
	for date, cause := range map[string]string{
		"": spelling, "today": spelling, "2026-1-5": spelling, "25-12-2026": spelling, "2026/12/25": spelling,
		"x2026-12-25": spelling, "2026-12-25\n": spelling, "+026-12-25": spelling, "２０２６-12-25": spelling,
		"0000-01-01": "start at 0001", "2026-00-10": "01 to 12", "2026-13-01": "01 to 12", "2026-12-00": "01 to 31",
		"2026-12-32": "01 to 31", "2026-04-31": "01 to 30", "2027-02-29": "01 to 28", "2100-02-29": "01 to 28",
		"2028-02-30": "01 to 29",
	} {
		_, err := conveyor.GenerateDailyOrder(date)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error with %q", date, err, cause)
		}
		_, err = conveyor.New(conveyor.Config{Mode: conveyor.DailyOrder, Seed: date})
		if refusal, ok := errors.AsType[*conveyor.ConfigError](err); !ok || refusal.Option != "seed" {
			t.Errorf("a game on %q: got %v, want an error about the seed", date, err)
		}
	}
}

func TestDailyOrderModePlaysTheOrderOfItsDate(t *testing.T) {
	g := start(t, conveyor.Config{Mode: conveyor.DailyOrder, Seed: "2027-01-03"})
	order, _ := g.Order()
	want(t, "the order", order.ID(), dailyOrder(t, "2027-01-03").ID())
}

// CI runs this on 386 and wasm too. The sample is never regenerated, since a date must always give the same order.
func TestKeptDailyOrders(t *testing.T) {
	sample, err := os.ReadFile("testdata/daily-orders.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(sample)), "\n")
	wantAtLeast(t, "dates in the sample", len(lines), 28)
	for _, line := range lines {
		date, id, _ := strings.Cut(strings.TrimSpace(line), " ")
		want(t, "the order of "+date, dailyOrder(t, date).ID(), id)
	}
	// A change that touches only a few dates may miss the sample.
	year := crc32.NewIEEE()
	for days := range 365 {
		fmt.Fprintln(year, dailyOrder(t, firstOrderDay.AddDate(0, 0, days).Format(time.DateOnly)).ID())
	}
	want(t, "the checksum of a year's orders", year.Sum32(), 436761466)
}

// wantNoTwinOrders takes two orders for twins if their blocks differ only by turning, mirroring and changing places.
func wantNoTwinOrders(t *testing.T, orders []conveyor.Order) {
	t.Helper()
	names := map[string]string{}
	for _, order := range orders {
		var outline []forms.Form
		for _, b := range order.Blocks {
			outline = append(outline, b.Solid().Canonical())
		}
		slices.Sort(outline)
		if twin, seen := names[fmt.Sprint(outline)]; seen {
			t.Errorf("%q has the blocks of %q", order.Name, twin)
		}
		names[fmt.Sprint(outline)] = order.Name
	}
}

func TestGeneratedOrdersHaveOneSolutionAndGrowHarder(t *testing.T) {
	orders := conveyor.GenerateOrders(70, "a")
	want(t, "orders", len(orders), 70)
	wantNoTwinOrders(t, orders)
	mostSoFar := 0
	for level := range slices.Chunk(orders, 10) {
		var decoys []int
		for _, order := range level {
			found := solveBothWays(t, order)
			want(t, "solutions of "+order.Name, found.Solutions, 1)
			decoys = append(decoys, found.Decoys)
		}
		wantAtLeast(t, "the fewest decoys from "+level[0].Name, slices.Min(decoys), mostSoFar+1)
		mostSoFar = slices.Max(decoys)
	}
	want(t, "a seed gives the same again", reflect.DeepEqual(orders, conveyor.GenerateOrders(70, "a")), true)
	want(t, "another seed gives the same", orders[0].ID() == conveyor.GenerateOrders(70, "b")[0].ID(), false)
	for _, count := range []int{-1, 0, 1, 2, 8} {
		want(t, fmt.Sprint("orders when asked for ", count), len(conveyor.GenerateOrders(count, "")), max(0, count))
	}
}

func BenchmarkDailyOrder(b *testing.B) {
	b.Run("any-sunday", func(b *testing.B) {
		for day := firstOrderDay.AddDate(0, 0, 2); b.Loop(); day = day.AddDate(0, 0, 7) {
			dailyOrder(b, day.Format(time.DateOnly))
		}
	})
	// Making these counts the most sets of holes of any date in the ten years, and in the hundred, from firstOrderDay.
	for _, date := range []string{"2030-12-08", "2126-01-27"} {
		b.Run(date, func(b *testing.B) {
			for b.Loop() {
				dailyOrder(b, date)
			}
		})
	}
}
