package conveyor_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// A teamModel is two of the modelled players of the endless bin, or fewer.
type teamModel struct {
	name string
	beltPlayer
	// talk is the milliseconds that it takes to agree on a way to fill a block.
	talk int
	// people has the seats that each person plays.
	people [][]int
}

var (
	twoPeople = [][]int{{0}, {1}}

	parTeam      = teamModel{name: "on par", beltPlayer: parPlayer, talk: 600, people: twoPeople}
	thinkingTeam = teamModel{name: "on par, a second slower", beltPlayer: thinkingPlayer, talk: 600, people: twoPeople}
	hastyTeam    = teamModel{name: "biggest part first", beltPlayer: hastyPlayer, talk: 600, people: twoPeople}
	beginnerTeam = teamModel{name: "beginners", beltPlayer: beginnerPlayer, talk: 1200, people: twoPeople}
	bothSeats    = teamModel{name: "one person in both seats", beltPlayer: parPlayer, people: [][]int{{0, 1}}}
	onlySingles  = teamModel{name: "seat 0 alone, singles", beltPlayer: singlesPlayer, people: [][]int{{0}}}
	firstAlone   = aloneIn(0, conveyor.Tee, conveyor.Single)
	secondAlone  = aloneIn(1, conveyor.Bar, conveyor.Corner)
)

// aloneIn is the player on par with nobody in the other seat, who fills what they can in the fewest of their parts.
func aloneIn(seat int, shapes ...conveyor.Shape) teamModel {
	player := parPlayer
	places := placesInside(shapes...)
	player.way = func(b conveyor.Block, _ *rng.Source) []conveyor.Placement {
		way, _ := fewestOf(places, b.Holes())
		return way
	}
	return teamModel{name: fmt.Sprintf("seat %d alone", seat), beltPlayer: player, people: [][]int{{seat}}}
}

// fewestOf tries every way to fill some holes flush from a list of places.
func fewestOf(places []conveyor.Placement, holes forms.Form) (best []conveyor.Placement, found bool) {
	if holes == forms.Empty {
		return nil, true
	}
	first := slices.Collect(holes.Cells())[0]
	for _, p := range places {
		cells := p.Part.Form().Shift(p.At)
		if cells&^holes != forms.Empty || !p.Covers(first) {
			continue
		}
		rest, fills := fewestOf(places, holes&^cells)
		if fills && (!found || len(rest)+1 < len(best)) {
			best = append(slices.Clip(rest), p)
			found = true
		}
	}
	return best, found
}

// A teamRun is one modelled game for two.
type teamRun struct {
	teamModel
	*conveyor.Game
	chance rng.Source
	// ways has the way that was agreed for each block, by its number.
	ways map[int][]conveyor.Placement
	// entered is the number of the last block to have come on.
	entered int
}

// A teammate works through the blocks in order, and does not wait for the other.
type teammate struct {
	seats []int
	// block is the last that they have looked at, and ticks has their move for each tick to come.
	block int
	ticks []conveyor.Move
}

func (r *teamRun) nextMove(person *teammate) (move conveyor.Move) {
	judged := r.Stats().Complete + r.Stats().Missed
	if person.block <= judged {
		person.block = judged
		person.ticks = nil
	}
	if len(person.ticks) == 0 && person.block < r.entered {
		r.plan(person, r.Belt()[person.block-judged])
	}
	if len(person.ticks) > 0 {
		move, person.ticks = person.ticks[0], person.ticks[1:]
	}
	return move
}

func (r *teamRun) plan(person *teammate, job conveyor.Job) {
	if _, agreed := r.ways[job.Number]; !agreed {
		r.ways[job.Number] = r.way(job.Block, &r.chance)
	}
	person.block = job.Number
	person.ticks = make([]conveyor.Move, variedTicks(r.look+r.talk, &r.chance))
	for _, p := range r.ways[job.Number] {
		if slices.Contains(person.seats, r.SeatOf(p.Part.Shape)) {
			waiting := make([]conveyor.Move, variedTicks(r.timeToPlace(p), &r.chance)-1)
			person.ticks = append(append(person.ticks, waiting...), placing(job.Number, p))
		}
	}
}

// play returns the blocks that were completed before the first miss.
func (r *teamRun) play() (clean int) {
	var people []teammate
	for _, seats := range r.people {
		people = append(people, teammate{seats: seats})
	}
	r.entered = 1
	for r.Reason() == "" {
		var inputs [2]conveyor.Input
		for i := range people {
			if move := r.nextMove(&people[i]); move.Action != 0 {
				inputs[r.SeatOf(move.Part.Shape)].Move = move
			}
		}
		events := r.StepTeam(inputs[0], inputs[1])
		if len(events) > 0 && events[len(events)-1].Kind == conveyor.Entered {
			r.entered++
		}
		if r.Stats().Missed == 0 {
			clean = r.Stats().Complete
		}
	}
	return clean
}

func (m teamModel) measure(t *testing.T, mix conveyor.Mix) (record beltRecord) {
	var scores, seconds []int
	for seed := range *beltSeeds {
		config := conveyor.Config{Mode: conveyor.Team, Seed: fmt.Sprint(seed)}
		game := start(t, config, mix.Draw(config.Seed)...)
		run := teamRun{teamModel: m, Game: game, chance: rng.Source(seed), ways: map[int][]conveyor.Placement{}}
		if run.play() >= 8 {
			record.firstEight++
		}
		want(t, m.name+": refused moves", game.Stats().Refused, 0)
		scores = append(scores, game.Score())
		seconds = append(seconds, int(game.Ticks()/conveyor.Second))
	}
	record.score = middleValue(scores)
	record.seconds = middleValue(seconds)
	t.Logf("%s: median %d points in %d:%02d; first eight in %d of %d",
		m.name, record.score, record.seconds/60, record.seconds%60, record.firstEight, *beltSeeds)
	return record
}

func TestTeamBalance(t *testing.T) {
	if testing.Short() {
		t.Skip("this plays hundreds of games")
	}
	t.Run("Starter", func(t *testing.T) { holdTeamToTheAims(t, conveyor.Mix{Blocks: builtIn(t, "starter").Blocks()}) })
	t.Run("Mixed", func(t *testing.T) { holdTeamToTheAims(t, mixed(t)) })
}

func holdTeamToTheAims(t *testing.T, mix conveyor.Mix) {
	onPar := parTeam.measure(t, mix)
	if onPar.seconds < 180 || onPar.seconds > 360 {
		t.Errorf("the team on par lasts %d s, want 3 to 6 minutes", onPar.seconds)
	}
	thinking := thinkingTeam.measure(t, mix)
	wantAtLeast(t, "a second of thought, against biggest first", thinking.score, hastyTeam.measure(t, mix).score+1)
	beginners := beginnerTeam.measure(t, mix)
	wantAtLeast(t, "games in which beginners complete the first eight", beginners.firstEight, *beltSeeds*9/10)
	if score := bothSeats.measure(t, mix).score; 10*score > 6*onPar.score {
		t.Errorf("%s scores %d, want at most 0.6 times the %d of two", bothSeats.name, score, onPar.score)
	}
	for _, alone := range []teamModel{firstAlone, onlySingles, secondAlone} {
		if score := alone.measure(t, mix).score; 4*score > onPar.score {
			t.Errorf("%s scores %d, want at most a quarter of the %d of two", alone.name, score, onPar.score)
		}
	}
}
