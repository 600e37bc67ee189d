package profile_test

import "testing"

func TestDamagedJSONIsExplainedInPlainWords(t *testing.T) {
	const start = "{\"format\": 1,\n\"data\": {\"tables\": [{\"entries\": [\n"
	for text, explanation := range map[string]string{
		" \n":                                 "it is empty",
		start + `{"score": 5`:                 "line 3: the text stops too soon",
		start + "{\"score\": 5\n\"ticks\": 1": `line 4: "\"" is out of place`,
		start + `{"name": “Ada”}]}]}}`:        `line 3: "“" is out of place`,
		start + `{"score": "many"}]}]}}`:      `line 3: "score" should be a whole number`,
		start + `{"score": 1e99}]}]}}`:        `line 3: "score" should be a whole number`,
		start + `{"name": 7}]}]}}`:            `line 3: "name" should be text in quotes`,
		start + `{"date": "Monday"}]}]}}`:     `line 3: "date" should be like "2026-12-25T18:30:00Z"`,
		start + `{"date": 7}]}]}}`:            `line 3: "date" should be like "2026-12-25T18:30:00Z"`,
		"\n[]":                                "line 2: the value should be a group in braces",
		`{"format": 1}`:                       "it holds no data",
	} {
		folder := t.TempDir()
		put(t, folder, "scores.json", text)
		p := open(folder)
		p.Scores.Get()
		want(t, "notice", notices(p),
			"scores.json was damaged ("+explanation+") and is set aside as scores.json.damaged-1.")
	}
}
