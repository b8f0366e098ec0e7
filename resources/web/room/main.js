startPage(() => new Visit(JSON.parse(byId("deck").textContent)));
