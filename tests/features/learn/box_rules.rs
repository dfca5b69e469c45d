//! "Which rules are on my box?"

use crate::world::{World, assert_says, person};

#[tokio::test]
async fn three_answers_lead_to_the_nearest_rules_and_what_differs() {
    let (w, ana) = (World::new().await, person(1));
    let cases = [
        (["A die", "Yes", "No"], "Game of Pharaohs", "all three"),
        (["Sticks", "No", "Yes"], "Scarabs and Suns", "all three"),
        (["Sticks", "Yes", "Yes"], "Kendall", "a simpler form"),
        (["Sticks", "Yes", "No"], "Kendall", "- With no move forward, a piece goes backward."),
        (["A die", "No", "Yes"], "Scarabs and Suns", "- You throw four sticks."),
    ];
    for (answers, rules, words) in cases {
        let mut page = w.slash(&ana, "rules").await.last().clone();
        for label in ["Which rules"].into_iter().chain(answers) {
            page = w.press(&ana, &page, label).await.last().clone();
        }
        assert_says(&page, &format!("**{rules}"));
        assert_says(&page, words);
    }
    let kendall = w.slash(&ana, "rules rules:kendall").await;
    assert!(kendall.text().lines().nth(1).unwrap().contains("a simpler form"));
}
