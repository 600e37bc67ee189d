package task

import "testing"

func TestProgressAddsUpItsStagesAndNeverGoesBack(t *testing.T) {
	var job Task
	finished := job.Run(func(report Report) {
		report.Between(0.5, 1).Count(1, 2)
		report(0.1)
	})
	if !finished || job.Part() != 0.75 {
		t.Errorf("got finished %v at %v, want true at 0.75", finished, job.Part())
	}
}

func TestCancelledWorkStopsAtItsNextReport(t *testing.T) {
	var job Task
	steps := 0
	finished := job.Run(func(report Report) {
		for steps = range 10 {
			if steps == 3 {
				job.Cancel()
			}
			report.Count(steps, 10)
		}
	})
	if finished || steps != 3 {
		t.Errorf("got finished %v after %d steps, want false after 3", finished, steps)
	}
}

func TestABugIsNotTakenForCancelling(t *testing.T) {
	defer func() {
		if got := recover(); got != "bug" {
			t.Errorf("got the panic %v, want bug", got)
		}
	}()
	new(Task).Run(func(Report) { panic("bug") })
}
