package conveyor

import (
	"github.com/conveyor/conveyor/internal/rng"
)

// GenerateDailyOrder returns the daily order of a date such as 2026-12-25, which is also its name.
// It has one solution, and grows harder from Monday to Sunday.
func GenerateDailyOrder(date string) (Order, error) {
	day, err := weekdayOf(date)
	if err != nil {
		return Order{}, err
	}
	chance := rng.New("order of " + date)
	order := orderLevels[day].generate(&chance)
	order.Name = date
	return order, nil
}
