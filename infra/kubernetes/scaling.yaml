apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: gateway }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: editor }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: editor }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: writer }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: writer }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: memory }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: memory }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: nats }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: nats } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: gateway }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: gateway } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: projector }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: projector } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: discovery }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: discovery } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: editor }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: editor } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: writer }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: writer } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: memory }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: memory } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: delivery }
spec: { maxUnavailable: 1, selector: { matchLabels: { app: delivery } } }
