/// What to type into each phone app.
struct PhoneInstructions: View {
    let origin: Origin
    /// Nil shows a placeholder.
    let token: String?

    var body: Markup {
        Card(say("For other apps"), "wide settings") {
            Tag.ul.rows {
                CopyableRow(title: "URL", value: "\(origin)/api/v1/import")
                CopyableRow(title: say("Header name"), value: "Authorization")
                CopyableRow(title: say("Header value"), value: "Bearer \(token ?? "TOKEN")")
            }
        }
        recipe(
            "Health Auto Export (iOS)",
            steps: [
                say("Add an automation of the type REST API, with the URL and the header above."),
                say("Data type: Health Metrics. Format: JSON, version 2."),
                say("Summarize Data: on. Time Grouping: minutes or hours."),
                say("Date range: Default or Previous 7 Days. Since Last Sync misses late samples."),
                say("Add a second automation for Workouts, with routes."),
            ])
        recipe(
            "Health Connect Webhook (Android)",
            steps: [
                say("Add a webhook with the URL, and the header as a custom header."),
                say("Delivery format: JSON."),
                say("Turn on steps, distance and whatever else you want."),
            ])
        recipe(
            say("Shortcuts (iOS, free)"),
            steps: [
                say(
                    """
                    Find Health Samples: Steps, start date is today, \
                    from one source, grouped by day.
                    """
                ),
                say("Get Contents of URL: POST, with the URL and the header above."),
                say(
                    """
                    Request body: JSON, a dictionary `totals` \
                    with `steps` set to the sample's value.
                    """
                ),
                say("Run it from a time-of-day automation."),
            ])
    }

    private func recipe(_ title: String, steps: [String]) -> some View {
        Card(title, "third settings") {
            Tag.ol {
                for step in steps {
                    Tag.li { Prose(step) }
                }
            }
        }
    }
}

/// A line of a list with a Copy button, which `copying.js` makes work.
struct CopyableRow: View {
    let title: String
    let value: String

    var body: Markup {
        Tag.li {
            Tag.div.what {
                Tag.small(title)
                Tag.code.copied(value)
            }
            Tag.button.quiet(["data-copied": say("Copied"), "aria-label": say("Copy \(title)")]) {
                say("Copy")
            }
        }
    }
}
